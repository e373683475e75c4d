import type { Arguments, FollowUp, ToolInfo } from '@atrium/contracts';
import type { Match } from '@atrium/language';
import { fold } from '@atrium/language';
import { z } from 'zod';
import type { ToolSuccess } from '../../tools/tool-reply.js';
import type { Request } from '../turn/request.js';

/** A row of a list that offers the tool as a button. */
export interface Offer {
  text: string;
  /** The button's arguments. */
  arguments: Arguments;
  /** The record in the list's data that has the same id. */
  data: Arguments;
}

const boundedSchema = z.object({ maximum: z.number() });
const recordsSchema = z.array(z.looseObject({ id: z.unknown() }));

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

export function offersIn({ card, data }: ToolSuccess, match: Match, field: string): Offer[] {
  const records = Object.values(data).flatMap((value) => recordsSchema.safeParse(value).data ?? []);
  return card.blocks
    .flatMap((block) => (block.type === 'table' ? block.rows : []))
    .flatMap(({ cells, followUps = [] }) => {
      const offer = followUps.find((each) => each.tool === match.tool.name && agrees(each.arguments, match));
      if (!offer) return [];
      // What the person has not chosen is asked for, and never taken from the first button.
      const kept = Object.entries(offer.arguments).filter(
        ([name]) => name === field || !match.missing.includes(name),
      );
      const record = records.find(({ id }) => id === offer.arguments[field]) ?? {};
      return [{ text: cells.filter(Boolean).join(' · '), arguments: Object.fromEntries(kept), data: record }];
    });
}

/** The button of the row that "approve the first one" means, in the table that was just shown. */
export function buttonPicked(
  { place, verb }: { place: number; verb: string },
  { past, reading, toolset }: Request,
): FollowUp | undefined {
  const blocks =
    past.turns.at(-1)?.record?.cards.flatMap((card) => ('private' in card ? [] : card.blocks)) ?? [];
  const rows = blocks.findLast((block) => block.type === 'table')?.rows.filter(({ total }) => !total);
  const buttons = rows?.at(place)?.followUps ?? [];
  const namesOf = ({ label, tool, arguments: given }: FollowUp): string[] => [
    label,
    ...Object.entries(toolset.get(tool)?.fields ?? {}).flatMap(
      ([name, { choices }]) => choices?.find(({ value }) => value === given[name])?.words ?? [],
    ),
  ];
  const ofMatch = buttons.filter(({ tool }) => tool === reading.matches[0]?.tool.name);
  const named = buttons.find((button) => namesOf(button).some((name) => fold(name).split(' ')[0] === verb));
  return named ?? (ofMatch.length === 1 ? ofMatch[0] : undefined);
}
