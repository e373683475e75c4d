import type { Arguments, Card, FollowUp, Locale, ToolInfo } from '@atrium/contracts';
import { readAnswer } from '@atrium/language';
import type { Toolset } from '../../servers/toolset.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { TurnRequest } from '../turn/request.js';
import { isQuestion } from '../turn/past.js';
import { messages } from './messages.js';

export const MOST_SUGGESTIONS = 4;
const MOST_LISTED = 100;
const SMALL_TALK = ['greeting', 'thanks', 'help'] as const;

export function formFor(tool: ToolInfo, given: Arguments = {}): FollowUp {
  return { label: tool.title, tool: tool.name, arguments: given };
}

/** The tools that asked to be offered when nothing else helps, each with the message in its form. */
export function lastResorts(tools: ToolInfo[], message: string): FollowUp[] {
  return tools
    .toSorted((a, b) => Number(a.writes) - Number(b.writes))
    .flatMap((tool) => {
      const field = Object.keys(tool.fields).find((name) => tool.fields[name]?.lastResort);
      return field ? [formFor(tool, { [field]: message })] : [];
    });
}

/** The ways to pass a message to a person. */
export function peopleFor({ inChat }: Toolset, message: string): FollowUp[] {
  return lastResorts(
    inChat.filter(({ writes }) => writes),
    message,
  );
}

/** After a model's answer that used no tool: what the reader made of the message, or else the last resorts. */
export function offerForms(turn: OpenTurn, { message, reading, toolset }: TurnRequest): void {
  turn.isSmallTalk = SMALL_TALK.some((kind) => kind === reading.act) || readAnswer(message) !== undefined;
  if (turn.steps.length + turn.actions.length > 0 || reading.follows || turn.isSmallTalk) return;
  const read = reading.matches.map((match) => formFor(match.tool, match.arguments));
  const resorts = isQuestion(turn.reply.words) ? [] : lastResorts(toolset.inChat, message);
  turn.suggest(...(read.length > 0 ? read : resorts));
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
  const columns = [messages.task(), messages.example()].map((label) => ({ label: label(locale) }));
  const rows = withExamples(tools)
    .slice(0, MOST_LISTED)
    .map(({ title, examples }) => ({ cells: [title, (examples[locale] ?? examples.en)?.[0] ?? ''] }));
  return { title: messages.helpTitle()(locale), blocks: [{ type: 'table', columns, rows }] };
}

/** Answers a greeting, thanks or "what can you do?" from the person's own tools. */
export function introduce(turn: OpenTurn, kind: (typeof SMALL_TALK)[number], tools: ToolInfo[]): void {
  turn.isSmallTalk = true;
  turn.reply.notice(kind);
  if (kind === 'help') turn.addCard(helpCard(tools, turn.caller.locale));
  if (kind === 'greeting') turn.suggest(...oneFromEachServer(tools).map((tool) => formFor(tool)));
}
