import type { FollowUp, ToolInfo } from '@atrium/contracts';
import { missingFrom, only, recordFieldOf } from '../arguments/fields.js';
import { findShift } from '../arguments/shift.js';
import { timeFieldsOf } from '../arguments/time-arguments.js';
import { blank, fold } from '../text/fold.js';
import { amend } from './amendment.js';
import type { Context } from './context.js';
import { recordsOf, removes, type Row, type Shown } from './focus.js';
import { type Match, NOTHING, type Reading } from './reading.js';
import { newTimesOf, rowsMeant, tellsWhich } from './record-choice.js';
import { wishIn } from './record-wish.js';
import { findPlace, speaksOfSeveral } from './references.js';
import { impliedBy, matchOf } from './single-request.js';
import { THRESHOLDS, type Verdict } from './verdict.js';

const MOST_OFFERED = 3;

interface Option {
  match: Match;
  label: string;
  unmatched: string[];
  /** Options of one row are told apart by this. */
  fit: number;
}

/** The receipts' own way back, the last step first. */
export function undo(calls: Shown[], { tools }: Context): Reading | undefined {
  const matches = calls
    .toReversed()
    .flatMap(({ buttons }) => buttons.filter(({ undoes }) => undoes))
    .flatMap(({ tool: name, arguments: given }) => {
      const tool = tools.get(name);
      return tool ? [matchOf(tool, given)] : [];
    });
  return matches.length > 0 ? { ...NOTHING, matches, asksForChange: true, follows: 'amends' } : undefined;
}

/** The row's buttons, and every other tool that takes the same record. */
function buttonsOf({ buttons }: Row, named: ToolInfo | undefined, { tools }: Context): FollowUp[] {
  const others = buttons.flatMap((button) => {
    const own = tools.get(button.tool);
    const field = own && recordFieldOf(own);
    const list = field && own.fields[field]?.listedBy;
    return [...tools.values()].flatMap((tool) => {
      const its = recordFieldOf(tool);
      const isSame =
        its &&
        field &&
        tool.server === own.server &&
        tool.fields[its]?.listedBy === list &&
        tools.get(list ?? '')?.server === tool.server;
      // Of the ways to be rid of a record, the row offers the usual one.
      const isRare = removes(tool) && tool !== named && buttons.every((each) => each.tool !== tool.name);
      return isSame && !isRare
        ? [{ label: tool.title, tool: tool.name, arguments: { [its]: button.arguments[field] } }]
        : [];
    });
  });
  // A way back that sets old values is no way to set new ones.
  const plain = buttons.filter((button) => !button.undoes);
  return [
    ...plain,
    ...others.filter(
      (other, index) =>
        others.findIndex(({ tool }) => tool === other.tool) === index &&
        plain.every(({ tool }) => tool !== other.tool),
    ),
  ];
}

/** The message as a wish about a record: which one it tells, and the call that it makes of a row's button. */
function optionFor(
  row: Row,
  button: FollowUp,
  tool: ToolInfo,
  message: string,
  verdict: Verdict,
  context: Context,
): Option | undefined {
  const utterance = context.analyse(message);
  if (removes(tool) && findShift(utterance.folded)) return undefined;
  const candidate = verdict.candidateFor(tool.name);
  const field = recordFieldOf(tool);
  const held = only(row.data, (name) => timeFieldsOf(tool).includes(name));
  const isNamed = verdict.chosen?.tool === tool;
  const wish =
    field && (isNamed || removes(tool)) ? wishIn(utterance, tool, field, context).match : undefined;
  const saysChange =
    wish?.record &&
    (wish.record.times.length > 0 ||
      wish.record.shift !== undefined ||
      Object.keys(wish.arguments).length > 0);
  // A receipt needs no telling apart, so there a lone time is the new one.
  const byWish =
    wish?.record &&
    (removes(tool) ||
      (tellsWhich(context.analyse(wish.record.which), tool) && (saysChange || row.text !== '')));
  const amended = byWish
    ? undefined
    : amend({ tool, arguments: { ...held, ...button.arguments } }, message, context);
  const times = byWish && wish.record ? newTimesOf(row, tool, wish.record, context.now) : {};
  if (!times || (!byWish && !amended)) return undefined;

  const changed = amended?.changed ?? [];
  const isIdle =
    field &&
    amended &&
    Object.entries(amended.arguments).every(
      ([name, value]) => value === { ...held, ...button.arguments }[name],
    ) &&
    row.text === '' &&
    !removes(tool) &&
    missingFrom(tool, amended.arguments).length === 0;
  if (isIdle) return undefined;
  const keepsTimes = timeFieldsOf(tool).some((name) => changed.includes(name)) || !field;
  const given = amended
    ? only(amended.arguments, (name) => keepsTimes || !(name in held))
    : { ...button.arguments, ...wish?.arguments, ...times };
  // A row may offer one tool twice, as it does to approve and to reject.
  const implied =
    candidate && candidate.chance >= THRESHOLDS.plausible ? impliedBy(candidate, message, context) : {};
  const decides = (name: string): boolean =>
    tool.fields[name]?.kind === 'choice' && name in button.arguments && field !== undefined;
  const said = {
    ...implied,
    ...only(given, (name) => changed.includes(name) || name in (wish?.arguments ?? {})),
  };
  if (Object.keys(said).some((name) => decides(name) && said[name] !== button.arguments[name]))
    return undefined;

  const [verb = ''] = fold(button.label).split(' ');
  const isLabelled =
    (!utterance.lexicon.isCommon(verb) && utterance.folded.includes(verb)) ||
    Object.keys(said).some((name) => decides(name) && changed.includes(name));
  const wantsRemoval = removes(tool) && verdict.removal > verdict.chanceOf('amend', 'pick');
  const chance = wantsRemoval ? verdict.removal : (candidate?.chance ?? 0);
  const leftovers = amended?.leftovers ?? [];
  const fit =
    Number(isLabelled) +
    Number(chance >= THRESHOLDS.write) +
    Number(changed.length > 0) -
    leftovers.filter(({ hasValue }) => hasValue).length +
    chance;
  return {
    match: matchOf(tool, given, amended?.unclear),
    label: button.label,
    unmatched: tool.writes ? leftovers.map(({ text }) => text) : [],
    fit,
  };
}

/** Acts on the record that a receipt or a list has just shown: "move it to 4", "book the first one", "cancel the 3pm one". */
export function actOnRecord(
  calls: Shown[],
  message: string,
  verdict: Verdict,
  context: Context,
): Reading | undefined {
  const utterance = context.analyse(message);
  const rows = calls.flatMap(recordsOf);
  const place = findPlace(utterance.folded);
  const named = verdict.chosen?.tool;
  const anyTool = named ?? context.tools.get(rows[0]?.buttons[0]?.tool ?? '');
  if (!anyTool || (!place && speaksOfSeveral(utterance.folded) && rows.length > 1)) return undefined;

  const field = recordFieldOf(anyTool);
  const isReceipt = calls.every(({ state }) => state === 'done');
  const wish = field ? wishIn(utterance, anyTool, field, context).match.record : undefined;
  const which = context.analyse(wish?.which ?? message);
  const isOnlyChange =
    isReceipt && (!named || !field || (!removes(named) && wish?.times.length === 0 && !wish.shift));
  const picksByWords =
    !place &&
    !isOnlyChange &&
    (field !== undefined || which.choices.some(({ tool }) => tool === anyTool) || verdict.act === 'pick');
  const meant = place
    ? rows.slice(place.place).slice(0, 1)
    : picksByWords
      ? rowsMeant(rows, which, anyTool, context.now)
      : rows;
  if (place && meant.length === 0) return { ...NOTHING, asksForChange: true, act: 'pick' };
  // A tool that was asked for by name finds its record in its own list, which may hold more than was shown.
  if (named && meant.length !== 1) return undefined;

  const isPickOnly = picksByWords && !field && meant.length < rows.length;
  const text = isPickOnly
    ? ''
    : blank(
        message,
        place
          ? [place]
          : picksByWords && !named && tellsWhich(which, anyTool) && !isReceipt && !findShift(utterance.folded)
            ? [{ start: 0, end: wish?.which.length ?? 0 }]
            : [],
      );
  const best = meant.slice(0, MOST_OFFERED).flatMap((row) => {
    const options = buttonsOf(row, named, context)
      .flatMap((button) => {
        const tool = context.tools.get(button.tool);
        return (tool && optionFor(row, button, tool, text, verdict, context)) ?? [];
      })
      .sort((a, b) => b.fit - a.fit);
    const [first, second] = options;
    const isClear = first && (first.fit - (second?.fit ?? 0) >= THRESHOLDS.read || (!second && !isReceipt));
    if (isClear) return [{ ...first, label: meant.length > 1 ? row.text : first.label }];
    return isReceipt || meant.length > 1 ? [] : options.slice(0, MOST_OFFERED);
  });
  const [option, another] = best;
  if (!option) return undefined;
  if (another || meant.length > 1)
    return place || verdict.act === 'pick' || verdict.act === 'undo'
      ? { ...NOTHING, nearest: best.map(({ match, label }) => ({ ...match, label })), asksForChange: true }
      : undefined;
  const { match, unmatched } = option;
  return { ...NOTHING, matches: [match], unmatched, asksForChange: match.tool.writes, follows: 'amends' };
}
