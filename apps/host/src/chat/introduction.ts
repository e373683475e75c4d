import type { Arguments, Card, FollowUp, Locale, ToolInfo } from '@atrium/contracts';
import type { SmallTalk } from '../language/index.js';
import type { OpenTurn } from '../turns/open-turn.js';
import { quickMessages } from './quick-messages.js';

export const MOST_SUGGESTIONS = 4;
const MOST_LISTED = 60;

export function formFor(tool: ToolInfo, given: Arguments = {}): FollowUp {
  return { label: tool.title, tool: tool.name, arguments: given };
}

function withExamples(tools: ToolInfo[]): ToolInfo[] {
  return tools.filter(({ examples }) => Object.keys(examples).length > 0);
}

/** Of each server, the tool with the most examples, which is likely the most asked for. */
export function oneFromEachServer(tools: ToolInfo[]): ToolInfo[] {
  const count = ({ examples }: ToolInfo): number => Object.values(examples).flat().length;
  return [...Map.groupBy(withExamples(tools), ({ server }) => server).values()]
    .flatMap((own) => own.toSorted((a, b) => count(b) - count(a)).slice(0, 1))
    .sort((a, b) => count(b) - count(a))
    .slice(0, MOST_SUGGESTIONS);
}

function helpCard(tools: ToolInfo[], locale: Locale): Card {
  const columns = [quickMessages.task(), quickMessages.example()].map((label) => ({ label: label(locale) }));
  const rows = withExamples(tools)
    .slice(0, MOST_LISTED)
    .map(({ title, examples }) => ({ cells: [title, (examples[locale] ?? examples.en)?.[0] ?? ''] }));
  return { title: quickMessages.helpTitle()(locale), blocks: [{ type: 'table', columns, rows }] };
}

/** Answers a greeting, thanks or "what can you do?" from the person's own tools. */
export function introduce(turn: OpenTurn, kind: SmallTalk, tools: ToolInfo[]): void {
  turn.say(quickMessages[kind]());
  if (kind === 'help') turn.addCard(helpCard(tools, turn.caller.locale));
  if (kind === 'greeting') turn.suggestions.push(...oneFromEachServer(tools).map((tool) => formFor(tool)));
}
