import { isDeepStrictEqual } from 'node:util';
import { HOST } from '@atrium/service/settings';
import type { AppName, Cluster } from '../cluster.js';
import { MARK } from './journal.js';
import type { Run } from './run.js';

interface StoredRecord {
  tool: string;
  mark: string;
  id: string;
}

/** Where each tool's change is stored: the id that its receipt names, and the column that holds its mark. */
const RECORDS: [tool: string, app: AppName, table: string, id: string, mark: string][] = [
  ['facilities_book_room', 'facilities', 'bookings', 'id', 'title'],
  ['hr_request_leave', 'hr', 'leave_requests', 'id', 'note'],
  ['hr_decide_leave', 'hr', 'leave_requests', 'id', 'comment'],
  ['hr_change_employee', 'hr', 'employees', 'id', 'name'],
  ['expenses_submit_claim', 'expenses', 'claims', 'id', 'description'],
  ['expenses_decide_claim', 'expenses', 'claim_steps', 'claim_id', 'note'],
  ['intranet_ask_hr', 'intranet', 'help_requests', 'id', 'text'],
  ['intranet_send_announcement', 'intranet', 'announcements', 'id', 'body'],
];

async function readRecords(cluster: Cluster): Promise<StoredRecord[]> {
  const found = RECORDS.map(([tool, app, table, id, mark]) =>
    cluster.sql<StoredRecord>(
      app,
      `SELECT $1::text AS tool, ${mark} AS mark, ${id} AS id FROM ${table} WHERE ${mark} ~ $2`,
      [tool, MARK],
    ),
  );
  return (await Promise.all(found)).flat();
}

async function readStatuses(cluster: Cluster): Promise<Map<string, string>> {
  const rows = await cluster.sql<{ id: string; status: string }>(HOST, 'SELECT id, status FROM actions');
  return new Map(rows.map(({ id, status }) => [id, status]));
}

export async function receiptsHaveOneRecord({ cluster, journal }: Run): Promise<string[]> {
  const records = Map.groupBy(await readRecords(cluster), ({ mark }) => mark);
  return journal.done.flatMap(({ tool, mark, receipts: [receipt, ...repeats] }) => {
    const ids = (records.get(mark) ?? []).map(({ id }) => id);
    if (ids.length !== 1) return `${tool} ${mark} has ${ids.length} records`;
    if (ids[0] !== receipt?.id) return `the receipt of ${tool} ${mark} names another record`;
    return repeats.every((repeat) => isDeepStrictEqual(repeat, receipt))
      ? []
      : `${tool} ${mark} has two receipts`;
  });
}

export async function recordsHaveAYes({ cluster, journal }: Run): Promise<string[]> {
  const statuses = await readStatuses(cluster);
  const writes = new Map(journal.writes.map((write) => [write.mark, write]));
  return (await readRecords(cluster)).flatMap(({ tool, mark }) => {
    const write = writes.get(mark);
    if (!write?.saidYes) return `${tool} ${mark} was stored without a yes`;
    const status = statuses.get(write.actionId);
    return status === 'done' ? [] : `${tool} ${mark} was stored, but its action is ${status}`;
  });
}

export async function yesesAreSettled({ cluster, journal }: Run): Promise<string[]> {
  const statuses = await readStatuses(cluster);
  return journal.writes.flatMap(({ actionId, tool, mark, saidYes, told }) => {
    if (!saidYes) return [];
    const history = [...told, statuses.get(actionId)].join(' ');
    // Of two clicks at once, the one that got no answer from the server may be answered last.
    const isSound = /^(waiting )*(confirmed )*(done|refused)( confirmed)?( \3)+$/.test(history);
    return isSound ? [] : `${tool} ${mark} went through: ${history}`;
  });
}

export async function roomsAreBookedOnce({ cluster }: Run): Promise<string[]> {
  const clashes = await cluster.sql<{ one: string; other: string }>(
    'facilities',
    `SELECT one.booking_id AS one, other.booking_id AS other
     FROM occurrences one JOIN occurrences other ON one.room_id = other.room_id AND one.id < other.id
     WHERE one.released_at IS NULL AND other.released_at IS NULL AND one.ends_at > $1 AND other.ends_at > $1
       AND one.starts_at < other.ends_at AND other.starts_at < one.ends_at`,
    [cluster.startedAt.toString()],
  );
  return clashes.map(({ one, other }) => `the bookings ${one} and ${other} overlap`);
}
