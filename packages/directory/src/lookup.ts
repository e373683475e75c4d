import { type FollowUpDraft } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { messages } from './messages.js';
import { nameWords } from './name-words.js';
import { refuse } from './refusals.js';

export interface Named {
  name: string;
  staffNumber: string;
}

/** The same call for one of the candidates, to offer as a button. */
export type CallFor = (staffNumber: string) => Omit<FollowUpDraft, 'label'>;

const MOST_CANDIDATES_LISTED = 8;

/** The one person whom a query means, or undefined if there is none. Several are refused, and listed. */
export function theOneMeant<Candidate extends Named>(
  query: string,
  found: Candidate[],
  callFor?: CallFor,
): Candidate | undefined {
  // "Anna Nowak" means her, even when there is also an Anna Nowak-Lis.
  const spelling = (name: string): string => nameWords(name).toSorted().join(' ');
  const whole = found.filter(({ name }) => spelling(name) === spelling(query));
  const candidates = whole.length > 0 ? whole : found;
  if (candidates.length <= 1) return candidates[0];

  const listed = candidates
    .slice(0, MOST_CANDIDATES_LISTED)
    .map(({ name, staffNumber }) => ({ staffNumber, label: messages.candidate({ name, staffNumber }) }));
  const more = candidates.length - listed.length;
  const names = listed.map(({ label }) => label);
  throw refuse.ambiguousEmployee(
    { query, people: format.list(more > 0 ? [...names, messages.more({ more })] : names) },
    { alternatives: callFor && listed.map(({ label, staffNumber }) => ({ label, ...callFor(staffNumber) })) },
  );
}
