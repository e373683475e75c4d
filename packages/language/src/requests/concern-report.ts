import type { Arguments, ToolInfo } from '@atrium/contracts';
import { fieldsOfKind } from '../arguments/fields.js';
import { fold } from '../text/fold.js';
import { stemsOf } from '../text/inflection.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import type { Shown } from './focus.js';
import type { Match } from './reading.js';
import { matchOf } from './single-request.js';

const ANONYMOUS = wholeWords(
  anyOf(
    "anon\\w*, without my name, (?:leave|keep) my name (?:out|off), (?:don'?t|do not) (?:use|give|show) my name, bez (?:mojego )?nazwiska, 匿名, 不(?:要)?[署留具]名",
  ),
);
const NAMED = wholeWords(
  anyOf(
    '(?:not|no longer) anon\\w*, (?:with|under) my name, nie ?anonim\\w*, pod nazwiskiem, 不[要用]?匿名, 实名',
  ),
);
const LEAVES_OUT = wholeWords(
  anyOf(
    "leave .*out, exclude, without, except, remove, ^not, not to, (?:don'?t|do not) (?:send|show|let|include), (?:n'?t|not) (?:see|read)",
    'bez, pomin, wyklucz, oprocz, nie (?:do|dla|wysylaj|pokazuj), nie (?:czyta|widzi)\\w*, 不[要让给], 别[让给], 排除, 除了',
  ),
);
/** In bytes. Anything longer says more than how the report should be sent, and none of it may be lost. */
const LONGEST_ORDER = 60;

export function anonymityFieldOf(tool: ToolInfo): string | undefined {
  return fieldsOfKind(tool, 'flag')[0];
}

/** A report that waits for the person's yes, or for its text. */
export function draftIn({ focus }: Context): Shown | undefined {
  return focus[0]?.find(({ tool, state }) => state === 'open' && tool.offeredFor === 'concern');
}

/** In doubt it hides the name, which can be given later and never taken back. */
function anonymityIn(message: string, tool: ToolInfo, isOrder: boolean): Arguments {
  const [field, folded] = [anonymityFieldOf(tool), fold(message)];
  if (!field) return {};
  if (NAMED.test(folded)) return isOrder ? { [field]: false } : {};
  return ANONYMOUS.test(folded) ? { [field]: true } : {};
}

function leftOutIn(message: string, { tool, settled }: Shown): Arguments {
  const [field = ''] = fieldsOfKind(tool, 'choice');
  const folded = fold(message);
  if (!LEAVES_OUT.test(folded)) return {};
  const stemsIn = (text: string): string[] =>
    (text.match(/[a-z]{3,}/g) ?? []).flatMap((word) => [word, ...stemsOf(word, true)]);
  const said = stemsIn(folded);
  const meant = (tool.fields[field]?.choices ?? []).filter(
    ({ label }) => folded.includes(fold(label)) || stemsIn(fold(label)).some((stem) => said.includes(stem)),
  );
  const before: unknown[] = [settled[field] ?? []].flat();
  return meant.length > 0 ? { [field]: [...new Set([...before, ...meant.map(({ value }) => value)])] } : {};
}

/** `asked` is what was read, where the message itself asks for a report. */
export function newReport(message: string, asked: Match | undefined, { tools }: Context): Match | undefined {
  const tool = asked?.tool ?? tools.values().find(({ offeredFor }) => offeredFor === 'concern');
  const field = tool && fieldOfText(tool, 'message');
  if (!tool || !field) return undefined;
  const text = !asked ? message.trim() : asked.arguments[field];
  return matchOf(tool, {
    ...(text !== undefined && { [field]: text }),
    ...anonymityIn(message, tool, false),
  });
}

/** The draft as the next message leaves it: sent in another way, or with more of the story. */
export function amendedReport(
  message: string,
  draft: Shown,
  { analyse }: Context,
): { report: Match; isMore: boolean } {
  const { tool, arguments: given, actionId: amends } = draft;
  const field = fieldOfText(tool, 'message') ?? '';
  const isShort = Buffer.byteLength(message) <= LONGEST_ORDER;
  const changes = { ...anonymityIn(message, tool, isShort), ...(isShort && leftOutIn(message, draft)) };
  const isOrder = isShort && Object.keys(changes).length > 0;
  // "Who will see this?" is answered by the preview, so that is shown again.
  const isQuestion = isShort && field in given && analyse(message).folded.trimEnd().endsWith('?');
  const parts = [given[field], !isOrder && !isQuestion && message.trim()];
  const text = parts.filter((part) => typeof part === 'string').join('\n');
  const report = matchOf(tool, { ...given, ...changes, ...(text && { [field]: text }) });
  return { report: { ...report, amends }, isMore: !isOrder };
}
