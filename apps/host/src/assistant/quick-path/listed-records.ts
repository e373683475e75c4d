import type { Arguments, ToolInfo } from '@atrium/contracts';
import { z } from 'zod';
import type { Match } from '../../language/index.js';
import type { ToolSuccess } from '../../tools/tool-reply.js';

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
