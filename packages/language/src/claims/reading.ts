/**
 * How a clause speaks of a change. `own`: as the speaker's act, or as just done. `state`: as a fact, which may be
 * a report of a record. `will`: as sure to come. `draft`: it does not, but opens a text written for the person.
 * `if`: it does not, but makes what follows a condition's outcome, a plan or a rule.
 */
export const STANCES = ['none', 'draft', 'if', 'own', 'state', 'will'] as const;
export type Stance = (typeof STANCES)[number];

/** `done` names no kind. `held` is "you have it booked", `now` is "it is now at 13:00", and `implied` is "enjoy your day off". */
export const KINDS = [
  'done',
  'made',
  'held',
  'implied',
  'waiting',
  'now',
  'changed',
  'cancelled',
  'approved',
  'rejected',
  'told',
  'paid',
] as const;
export type Kind = (typeof KINDS)[number];

/** A clause, with the probability of each stance and of each kind. */
export interface ClauseReading {
  text: string;
  stances: Record<Stance, number>;
  kinds: Record<Kind, number>;
}
