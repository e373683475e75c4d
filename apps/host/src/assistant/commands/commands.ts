import type { Caller, PromptReads } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { serverDown } from '../../servers/department-http.js';
import { Prompts, type WrittenPrompt } from '../../servers/prompts.js';
import { ServerRegistry } from '../../servers/server-registry.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { TurnRequest } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { argumentsOf, type CommandLine } from './command-line.js';

const messages = defineMessages({
  usage: {
    en: 'That is more than this command takes. Write it as: {usage}',
    zh: '参数过多。请按此格式输入：{usage}',
    pl: 'To polecenie nie przyjmuje tylu wartości. Napisz: {usage}',
  },
});

/** A message such as `/lockers_my_week` runs a department's prompt. */
@Injectable()
export class Commands {
  constructor(
    private readonly prompts: Prompts,
    private readonly servers: ServerRegistry,
    private readonly tools: ToolCalls,
  ) {}

  /** Undefined if it names no prompt, and so is an ordinary message. */
  async expand(caller: Caller, line: CommandLine): Promise<WrittenPrompt | undefined> {
    const prompt = (await this.prompts.commands(caller)).find(({ name }) => name === line.name);
    if (!prompt) {
      const server = this.servers.departments().find((name) => line.name.startsWith(`${name}_`));
      if (server && this.servers.isDown(server)) throw serverDown(server, caller.locale);
      return undefined;
    }
    const names = prompt.arguments?.map(({ name }) => name) ?? [];
    const given = argumentsOf(line, names);
    if (given) return this.prompts.write(caller, prompt.name, given, prompt.server);
    const usage = [`/${prompt.name}`, ...names.map((name) => `[${name}]`)].join(' ');
    throw new ProblemError(400, 'invalid_arguments', messages.usage({ usage })(caller.locale));
  }

  /** The answer where no model gives one. */
  async show(turn: OpenTurn, reads: PromptReads, { toolset, past }: TurnRequest): Promise<void> {
    turn.path = 'quick';
    for (const read of reads) {
      const tool = toolset.inChat.find(({ name }) => name === read.tool);
      if (tool && !tool.writes) await this.tools.use(turn, tool, read.arguments, past);
    }
  }
}
