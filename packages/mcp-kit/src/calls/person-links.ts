import { type Block, type Card, hasRole } from '@atrium/contracts';
import type { CallContext } from '../authoring/context.js';

export interface PersonMatch {
  reference: string;
  id: string;
  name: string;
  /** They have joined, and have not left. */
  isCurrent: boolean;
}

/** Finds the people whom a card names. `DirectoryModule` provides it. */
export abstract class PersonLookup {
  abstract matches(context: CallContext, references: string[]): Promise<PersonMatch[]>;
}

function mentionsIn(block: Block): ({ person?: string } | null)[] {
  if (block.type === 'facts') return block.items;
  if (block.type === 'timeline') return block.rows;
  return block.type === 'table' ? block.rows.flatMap(({ marks }) => marks ?? []) : [];
}

/**
 * Changes each `person` of a freshly worded card into an id. It is dropped, which leaves plain text, unless it fits just one
 * person, whose page the caller can open: only HR finds joiners and leavers.
 */
export async function linkPeople(
  card: Card,
  context: CallContext,
  lookup: PersonLookup | undefined,
): Promise<void> {
  const mentions = card.blocks.flatMap(mentionsIn).flatMap((mention) => (mention?.person ? [mention] : []));
  if (mentions.length === 0) return;
  const references = [...new Set(mentions.flatMap(({ person }) => person ?? []))];
  const found = Map.groupBy((await lookup?.matches(context, references)) ?? [], ({ reference }) => reference);
  for (const mention of mentions) {
    const [match, namesake] = found.get(mention.person ?? '') ?? [];
    const opens = match && !namesake && (match.isCurrent || hasRole(context.caller, 'hr'));
    mention.person = opens ? match.id : undefined;
  }
}
