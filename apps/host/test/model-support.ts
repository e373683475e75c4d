import type { ToolInfo } from '@atrium/contracts';
import { ChatSettings } from '@atrium/service';
import { HumanMessage } from '@langchain/core/messages';
import type { Question } from '../src/models/engine.js';
import { loadModel } from '../src/models/load-model.js';
import { specOf } from '../src/models/tool-spec.js';

export function plainTool(
  name: string,
  inputSchema: object = { type: 'object' },
  more: Partial<ToolInfo> = {},
): ToolInfo {
  return {
    name,
    server: 'outside',
    title: name,
    description: `Does ${name}.`,
    inputSchema,
    writes: false,
    previews: false,
    private: false,
    consoleOnly: false,
    listsApprovals: false,
    examples: {},
    fields: {},
    ...more,
  } as ToolInfo;
}

export const LOCKER = plainTool('lockers_take', {
  type: 'object',
  properties: { number: { type: 'integer' }, note: { type: 'string', description: 'What it is for' } },
  required: ['number'],
});

export function modelsOf(env: NodeJS.ProcessEnv) {
  return Promise.all(new ChatSettings(env).models.map((settings) => loadModel(settings, () => undefined)));
}

export function question(more: Partial<Question> = {}): Question {
  return {
    rules: 'The rules.',
    situation: 'It is noon.',
    messages: [new HumanMessage('a locker, please')],
    tools: [specOf(LOCKER)],
    signal: new AbortController().signal,
    ...more,
  };
}
