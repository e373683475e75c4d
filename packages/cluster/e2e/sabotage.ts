import { type AppName, type CHECKS, Person, type Run } from '@atrium/cluster';
import { eventually } from '@atrium/testing';

interface Sabotage {
  check: keyof typeof CHECKS;
  damage: string;
  cause: (run: Run) => Promise<unknown>;
  finding: RegExp;
}

const firstOf = ({ journal }: Run, tool: string) => journal.done.find((write) => write.tool === tool);

/** Runs SQL in which `$1` is the mark of one of the run's writes. */
const onWrite = (app: AppName, tool: string, sql: string) => (run: Run) =>
  run.cluster.sql(app, sql, [firstOf(run, tool).mark]);

/** Makes the consumer forget that it applied one kind of event, and sends those again. */
async function replay({ cluster }: Run, from: AppName, to: AppName, type: string) {
  await cluster.sql(to, 'DELETE FROM events.applied WHERE type = $1', [type]);
  await cluster.sql(
    from,
    `INSERT INTO events.outbox (consumer, envelope)
     SELECT consumer, envelope FROM events.witnessed WHERE consumer = $1 AND envelope->>'type' = $2`,
    [to, type],
  );
  await eventually(async () => expect(await cluster.sql(from, 'SELECT FROM events.outbox')).toEqual([]));
}

/** What each check of the fault run is there to find, done on purpose to the real databases. */
export const SABOTAGE: Sabotage[] = [
  {
    check: 'every receipt has exactly one record',
    damage: 'a lost record',
    cause: onWrite('intranet', 'intranet_ask_hr', 'DELETE FROM help_requests WHERE text = $1'),
    finding: /intranet_ask_hr .* has 0 records/,
  },
  {
    check: 'every receipt has exactly one record',
    damage: 'a write that was made twice',
    cause: (run) => {
      const { personId, mark } = firstOf(run, 'intranet_send_announcement');
      return run.cluster.as(personId).call('intranet_send_announcement', { body: mark, audience: 'my-team' });
    },
    finding: /intranet_send_announcement .* has 2 records/,
  },
  {
    check: 'no record lacks a confirmed action',
    damage: 'a write with no yes',
    cause: ({ cluster }) =>
      cluster.as('manager').call('intranet_send_announcement', { body: 'Mark0x', audience: 'my-team' }),
    finding: /Mark0x was stored without a yes/,
  },
  {
    check: 'no record lacks a confirmed action',
    damage: 'a write that was called refused',
    cause: (run) =>
      run.cluster.sql('host', `UPDATE actions SET status = 'refused' WHERE id = $1`, [
        firstOf(run, 'facilities_book_room').actionId,
      ]),
    finding: /was stored, but its action is refused/,
  },
  {
    check: 'every yes ends as done or refused, and stays so',
    damage: 'a forgotten yes',
    cause: (run) =>
      run.cluster.sql('host', `UPDATE actions SET status = 'waiting' WHERE id = $1`, [
        firstOf(run, 'hr_request_leave').actionId,
      ]),
    finding: /went through: .*done waiting$/,
  },
  {
    check: 'no room is double-booked',
    damage: 'a clash',
    cause: ({ cluster }) =>
      cluster.sql(
        'facilities',
        `ALTER TABLE occurrences DROP CONSTRAINT occurrences_never_overlap;
         INSERT INTO occurrences (id, booking_id, room_id, starts_at, ends_at)
         SELECT gen_random_uuid(), booking_id, room_id, ends_at - interval '1 minute', ends_at + interval '1 minute'
         FROM occurrences WHERE released_at IS NULL ORDER BY ends_at DESC LIMIT 1`,
      ),
    finding: /overlap/,
  },
  {
    check: 'ledgers add up',
    damage: 'leave that was not charged',
    cause: ({ cluster }) =>
      cluster.sql(
        'hr',
        `DELETE FROM leave_days USING leave_requests WHERE id = request_id AND note LIKE 'Mark%'`,
      ),
    finding: /has used \d+, and by the receipts \d+/,
  },
  {
    check: 'ledgers add up',
    damage: 'a claim that is a cent off',
    cause: onWrite(
      'expenses',
      'expenses_submit_claim',
      'UPDATE claims SET home_amount = home_amount + 0.01 WHERE description = $1',
    ),
    finding: /has claimedCents/,
  },
  {
    check: 'every event was applied once',
    damage: 'a lost notification',
    cause: onWrite('host', 'expenses_submit_claim', 'DELETE FROM notifications WHERE content::text ~ $1'),
    finding: /was sent 1 times and stored 0/,
  },
  {
    check: 'every event was applied once',
    damage: 'a notification that was applied twice',
    cause: async (run) => {
      await run.cluster.sql('intranet', 'ALTER TABLE events.outbox DISABLE TRIGGER witness');
      await replay(run, 'intranet', 'host', 'notification.requested');
    },
    finding: /was sent 1 times and stored 2/,
  },
  {
    check: 'every event was applied once',
    damage: 'leave that was heard of twice',
    cause: (run) => replay(run, 'hr', 'facilities', 'leave.decided'),
    finding: /led to 2 offers/,
  },
  {
    check: 'every event was applied once',
    damage: 'a copy that missed a change',
    cause: onWrite('host', 'hr_change_employee', `UPDATE employees SET name = 'Old' WHERE name = $1`),
    finding: /host does not know Mark/,
  },
  {
    check: 'no app crashed or answered with a fault',
    damage: 'a fault',
    cause: async ({ cluster, journal }) => {
      await cluster.sql('host', 'ALTER TABLE actions RENAME TO gone');
      const person = new Person('', cluster.as('employee'), journal, new AbortController().signal);
      await person.decline(journal.writes[0]);
    },
    finding: /answered 500/,
  },
];
