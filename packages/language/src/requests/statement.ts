import type { Arguments, ToolInfo } from '@atrium/contracts';
import { mentionsIn, type Mention, valueAfter, valueOf } from '../arguments/stated.js';
import { overlaps } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { isCapitalised } from '../text/words.js';
import { clausesOf } from './clauses.js';
import type { Context } from './context.js';
import type { Shown } from './focus.js';
import { forbids, isNotCommand } from './mood.js';
import { type Match, NOTHING, type Reading } from './reading.js';
import { matchOf } from './single-request.js';
import { THRESHOLDS } from './verdict.js';

const REMOVES = wholeWords(
  anyOf(
    'remove, delete, clear, erase, hide, take \\w.* (?:off|out), usun\\w*, skasuj, ukryj, 删, 去掉, 清除, 清空, 移除',
  ),
);
const CHECKS = /^\W*(?:is|was|czy)\b|吗\W*$|是不是/;
const SOMEONE_ELSE = wholeWords(anyOf("his, her, their, jego, jej, [他她]的, (?<!\\b(?:it|here|that))'s"));
const HAS_PHONE = /(?:\d ?){7}/;
/** What stands before a value that is given by itself, as an answer or a correction. */
const LEAD_IN =
  /^\W*?(?:(?:no|sorry|oops|actually|it'?s|it is|make it|nie|jednak|to jest|不对|错了|应该是|改成|是)(?![a-z])[\s,:]*)*/;

const statedFields = ({ fields }: ToolInfo): string[] =>
  Object.keys(fields).filter((name) => fields[name]?.stated);

const openCalls = ({ focus }: Context): Shown[] => (focus[0] ?? []).filter(({ state }) => state === 'open');

/** It takes the place of what waits for the same tool, and keeps the rest of that. */
function proposal(tool: ToolInfo, given: Arguments, context: Context, unclear: string[] = []): Match {
  const open = openCalls(context).find((call) => call.tool === tool);
  const kept = Object.entries(open?.arguments ?? {}).filter(
    ([name]) => !Object.values(given).flat().includes(name),
  );
  return { ...matchOf(tool, { ...Object.fromEntries(kept), ...given }, unclear), amends: open?.actionId };
}

const reading = (matches: Match[], unmatched: string[] = []): Reading => ({
  ...NOTHING,
  matches,
  unmatched,
  asksForChange: true,
});

/** "Call me tomorrow" and "call me back" give no name. */
function isName(message: string, start: number, end: number, context: Context): boolean {
  const { values, words, lexicon } = context.analyse(message);
  const first = words.find((word) => word.start === start);
  const isEveryday =
    first && /^[a-z]/.test(first.text) && !isCapitalised(message, first) && lexicon.isWidespread(first.text);
  return (
    !isEveryday && !values.times.some(({ spans }) => spans.some((span) => overlaps(span, { start, end })))
  );
}

/** A value would drown the words that ask for the tool, so these are judged without it too. */
async function isMeant(message: string, mention: Mention, context: Context): Promise<boolean> {
  const lead = message.slice(0, mention.valueStart);
  const { folded, names } = context.analyse(lead);
  const isOthers = names.some(({ isKnown }) => isKnown) || SOMEONE_ELSE.test(folded.slice(0, mention.start));
  if (isOthers || forbids(folded) || isNotCommand(folded)) return false;
  if ((await context.judge(message)).chosen?.tool === mention.tool) return true;
  return mention.holds !== 'name' && (await context.judge(lead)).chosen?.tool === mention.tool;
}

async function readValues(
  message: string,
  mentions: Mention[],
  context: Context,
): Promise<Reading | undefined> {
  const given = new Map<ToolInfo, Arguments>();
  let end = 0;
  let rest = '';
  for (const mention of mentions) {
    const value = mention.start >= end && valueAfter(message, mention, mentions);
    if (!value || (mention.holds === 'name' && !isName(message, value.start, value.end, context))) continue;
    if (given.size === 0 && !(await isMeant(message, mention, context))) continue;
    given.set(mention.tool, { ...given.get(mention.tool), [mention.field]: value.text });
    ({ end, rest } = value);
  }
  if (given.size === 0) return undefined;
  const matches = [...given].map(([tool, values]) => proposal(tool, values, context));
  return reading(matches, rest ? [rest] : []);
}

/** "Change my phone number" is asked for the number, and "remove it" needs none. */
async function readWish(
  message: string,
  mentions: Mention[],
  context: Context,
): Promise<Reading | undefined> {
  const tool = (await context.judge(message)).chosen?.tool;
  const own = mentions.filter((mention) => mention.tool === tool);
  const [first] = own;
  if (!tool || !first || !(await isMeant(message, first, context))) return undefined;
  const { folded } = context.analyse(message);
  const others = clausesOf(message).filter(
    (clause) => clause.added && !own.some((each) => overlaps(each, clause)),
  );
  for (const { start, end } of others) {
    const asked = (await context.judge(message.slice(start, end))).chosen;
    if (asked && asked.tool !== tool && asked.chance >= THRESHOLDS.sure) return undefined;
  }
  const named = [...new Set(own.map(({ field }) => field))];
  const clear = Object.keys(tool.fields).find((name) => tool.fields[name]?.clears);
  if (clear && REMOVES.test(folded)) return reading([proposal(tool, { [clear]: named }, context)]);
  return reading([proposal(tool, {}, context, [first.field])]);
}

/** The value that was asked for, or another number for the one that waits. */
async function readBareValue(message: string, context: Context): Promise<Reading | undefined> {
  for (const { tool, missing, arguments: given } of openCalls(context)) {
    const asked = statedFields(tool).find((name) => missing.includes(name));
    const field =
      asked ?? statedFields(tool).find((name) => given[name] && tool.fields[name]?.stated?.holds === 'phone');
    const holds = field && tool.fields[field]?.stated?.holds;
    if (!holds) continue;
    const start = LEAD_IN.exec(context.analyse(message).folded)?.[0].length ?? 0;
    const value = valueOf(message, start, holds, true);
    if (!value || value.rest) continue;
    const { chosen, dismissal, act } = await context.judge(message);
    const isRequest =
      chosen && chosen.tool !== tool && chosen.chance >= THRESHOLDS.sure && /\s|.{5}/.test(message);
    const isTalk = dismissal >= THRESHOLDS.sure || act === 'concern' || act === 'crisis';
    // A name beside a phone number looks like a search for that person.
    const isPlain = holds === 'phone' || (holds === 'contact' && HAS_PHONE.test(message));
    if (!isPlain && (isRequest || isTalk || /[?？]/.test(message))) continue;
    return { ...reading([proposal(tool, { [field]: value.text }, context)]), follows: 'amends' };
  }
  return undefined;
}

/** What people state of themselves. Its value is taken word for word, so no address is read as a date or a request. */
export async function readStatement(message: string, context: Context): Promise<Reading | undefined> {
  const mentions = mentionsIn(message, [...context.tools.values()]);
  if (mentions.length === 0) return readBareValue(message, context);
  if (CHECKS.test(context.analyse(message).folded) && !/[可能帮]/.test(message)) return undefined;
  const isAsked = openCalls(context).some(({ tool, missing }) =>
    missing.some((name) => tool.fields[name]?.stated?.holds === 'contact'),
  );
  // "Anna, phone 600 100 200" answers the question about a contact, and is not the person's own phone.
  const isAnswer = isAsked && mentions.every(({ holds }) => holds === 'phone');
  return (
    (isAnswer ? await readBareValue(message, context) : undefined) ??
    (await readValues(message, mentions, context)) ??
    (await readWish(message, mentions, context))
  );
}
