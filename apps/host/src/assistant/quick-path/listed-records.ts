import type { Arguments, ToolInfo } from '@atrium/contracts';
import { type Match, only, type RecordWish } from '@atrium/language';
import { z } from 'zod';
import type { ToolSuccess } from '../../servers/tool-reply.js';
import { rowsOf } from '../turn/focus.js';
import type { TurnRequest } from '../turn/request.js';

/** A row of a list that offers the tool as a button. */
export interface OfferedRow {
  text: string;
  /** The button's arguments. */
  arguments: Arguments;
  /** The record in the list's data that has the same id. */
  data: Arguments;
}

const boundedSchema = z.object({ maximum: z.number() });

/** The arguments for the longest page that a list gives. */
export function longestPage({ fields, inputSchema }: ToolInfo): Arguments {
  return Object.fromEntries(
    Object.keys(fields).flatMap((name) => {
      const most =
        fields[name]?.kind === 'paging' &&
        boundedSchema.safeParse(inputSchema.properties?.[name]).data?.maximum;
      return most ? [[name, most]] : [];
    }),
  );
}

/** A row may offer one tool twice, as it does to approve and to reject. */
function agrees(offered: Arguments, { arguments: given, tool }: Match): boolean {
  return Object.entries(given).every(
    ([name, value]) =>
      tool.fields[name]?.kind !== 'choice' ||
      !tool.inputSchema.required?.includes(name) ||
      (offered[name] ?? value) === value,
  );
}

function offersIn({ card, data }: ToolSuccess, match: Match, field: string): OfferedRow[] {
  return rowsOf(card, data).flatMap(({ buttons, ...row }) => {
    const offer = buttons.find((each) => each.tool === match.tool.name && agrees(each.arguments, match));
    // What the person has not chosen is asked for, and never taken from the first button.
    const isKept = (name: string): boolean => name === field || !match.missing.includes(name);
    return offer ? [{ ...row, arguments: only(offer.arguments, isKept) }] : [];
  });
}

/** The calls on those of a list's records that the words fit. */
export function callsOn(
  list: ToolSuccess,
  match: Match,
  wish: RecordWish,
  { reader, situation }: TurnRequest,
): (Pick<Match, 'tool' | 'arguments'> & { label: string })[] {
  const { tool } = match;
  const rows = reader.choose(tool, wish, offersIn(list, match, wish.field), situation);
  // If the words fit several, it is the one that was just shown or changed.
  const shown = (tool.fields[wish.field]?.byWords && situation.focus?.[0]) || [];
  const inFocus = rows.filter((row) => shown.some(({ settled }) => settled.id === row.arguments[wish.field]));
  return (inFocus.length === 1 && !wish.all ? inFocus : rows).map((row) => ({
    tool,
    arguments: { ...row.arguments, ...match.arguments, ...row.changes },
    label: row.text,
  }));
}
