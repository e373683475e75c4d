import type { Arguments, ToolInfo } from '@atrium/contracts';
import { findListedChoice } from '../arguments/listed-choices.js';
import { blank, fold, overlaps } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { wordsOf } from '../text/words.js';
import { clausesOf } from './clauses.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import type { Shown } from './focus.js';
import { forbids, isNotCommand } from './mood.js';
import { NOTHING, type Reading } from './reading.js';
import { undo } from './record-follow-up.js';
import { revises } from './references.js';
import { matchOf } from './single-request.js';
import { THRESHOLDS } from './verdict.js';

const LONGEST = 120;
const SENDS = wholeWords(
  anyOf(
    'send, sent, go, goes, give, pass, forward, route, move, put, belongs?, should, (?:is|s) (?:one )?for, queue, team, department, wrong',
    'wysl\\w+, przesl\\w+, przekaz\\w*, (?:prze|s)kieruj, przenies, daj, trafi\\w*, powinn\\w+, sprawa, kolej[kc]\\w+, dzial\\w*',
    '[发转交送]给?, 提交, 应该, 归, 管, 找, 处理, 队列, 部门?',
  ),
  'g',
);

/** A call that takes nothing but a text has nobody to choose, so the last resort of its server takes the text over. */
function asSendable(
  { tool, arguments: given }: Shown,
  { tools }: Context,
): { tool: ToolInfo; given: Arguments } {
  const text = Object.keys(tool.fields).length === 1 && !tool.confidential && fieldOfText(tool, 'message');
  for (const other of text ? tools.values() : []) {
    const field = fieldOfText(other, 'message');
    if (text && field && other.server === tool.server && other.fields[field]?.lastResort)
      return { tool: other, given: text in given ? { [field]: given[text] } : {} };
  }
  return { tool, given };
}

/** "Send it to IT instead": the message names another value of a listed choice, and says nothing else. */
export async function readOtherChoice(message: string, context: Context): Promise<Reading | undefined> {
  if (message.length > LONGEST) return undefined;
  const forbidden = clausesOf(message).filter(({ start, end }) => forbids(fold(message.slice(start, end))));
  const utterance = context.analyse(blank(message, forbidden));
  const { folded, lexicon, values } = utterance;
  for (const call of (context.focus[0] ?? []).toReversed()) {
    const undone = call.state === 'done' ? undo([call], context) : undefined;
    const { tool, given } = asSendable(call, context);
    const found = (call.state === 'open' || undone) && findListedChoice(utterance, tool, call.settled);
    if (!found || isNotCommand(folded)) continue;

    const rest = blank(folded, found.spans);
    const others = wordsOf(rest.replaceAll(SENDS, ' ')).map(({ text }) => text);
    const isWish = rest.search(SENDS) >= 0 || revises(folded);
    const hasValue = [...values.numbers, ...values.money].some(
      (span) => !found.spans.some((own) => overlaps(own, span)),
    );
    const saysMore =
      hasValue || others.some((word) => !lexicon.isCommon(word) && !lexicon.knows('@amend', word));
    if (saysMore || (!isWish && (undone || others.length > 2))) continue;
    const { chosen } = await context.judge(message);
    if (!isWish && others.length > 0 && chosen && !chosen.tool.writes && chosen.chance >= THRESHOLDS.sure)
      continue;
    if (undone && found.value === call.settled[found.field]) continue;

    const match = matchOf(tool, { ...given, [found.field]: found.value });
    const reading = { ...NOTHING, asksForChange: true, follows: 'amends' as const };
    if (undone) return { ...reading, matches: [match, ...undone.matches], isSwap: true };
    return tool === call.tool
      ? { ...reading, matches: [{ ...match, amends: call.actionId }] }
      : { ...reading, matches: [match], drops: [call.actionId ?? []].flat() };
  }
  return undefined;
}
