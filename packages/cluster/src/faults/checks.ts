import { eventsAreAppliedOnce } from './event-checks.js';
import { ledgersAddUp } from './ledger-checks.js';
import {
  receiptsHaveOneRecord,
  recordsHaveAYes,
  roomsAreBookedOnce,
  yesesAreSettled,
} from './record-checks.js';
import type { Run } from './run.js';

async function failsCleanly({ cluster, journal }: Run): Promise<string[]> {
  const crashed = cluster.parts.filter(({ crashes }) => crashes > 0);
  return [...crashed.map(({ name }) => `${name} ended by itself`), ...journal.wrongAnswers];
}

/** Each resolves to what it found wrong. */
export const CHECKS = {
  'every receipt has exactly one record': receiptsHaveOneRecord,
  'no record lacks a confirmed action': recordsHaveAYes,
  'every yes ends as done or refused, and stays so': yesesAreSettled,
  'no room is double-booked': roomsAreBookedOnce,
  'ledgers add up': ledgersAddUp,
  'every event was applied once': eventsAreAppliedOnce,
  'no app crashed or answered with a fault': failsCleanly,
} satisfies Record<string, (run: Run) => Promise<string[]>>;
