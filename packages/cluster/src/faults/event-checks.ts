import { HOST } from '@atrium/service/settings';
import { APPS, type Cluster } from '../cluster.js';
import type { Run } from './run.js';

const DEPARTMENTS = APPS.filter((app) => app !== HOST);

/** An outbox forgets what it has sent, so a trigger keeps a copy, in the same transaction. */
export async function witnessEvents(cluster: Cluster): Promise<void> {
  for (const app of DEPARTMENTS) {
    await cluster.sql(
      app,
      `CREATE TABLE events.witnessed (consumer text, envelope jsonb);
       CREATE FUNCTION events.witness() RETURNS trigger LANGUAGE plpgsql
         AS 'BEGIN INSERT INTO events.witnessed VALUES (NEW.consumer, NEW.envelope); RETURN NULL; END';
       CREATE TRIGGER witness AFTER INSERT ON events.outbox FOR EACH ROW EXECUTE FUNCTION events.witness()`,
    );
  }
  await cluster.sql(HOST, 'CREATE TABLE events.earlier AS SELECT id FROM notifications');
}

export async function witnessed(
  cluster: Cluster,
): Promise<{ type: string; consumer: string; data: object }[]> {
  const query = `SELECT envelope->>'type' AS type, consumer, envelope->'data' AS data FROM events.witnessed`;
  return (await Promise.all(DEPARTMENTS.map((app) => cluster.sql<never>(app, query)))).flat();
}

/** Each reader has a text as often as it was sent to them. */
async function notificationsArriveOnce(cluster: Cluster): Promise<string[]> {
  const sent = (await witnessed(cluster))
    .filter(({ type, consumer }) => type === 'notification.requested' && consumer === HOST)
    .map(({ data }) => data);
  const rows = await cluster.sql<{ problem: string }>(
    HOST,
    `WITH due AS (
       SELECT accounts.id AS account_id, content, count(*) AS times
       FROM jsonb_to_recordset($1) AS sent ("employeeIds" uuid[], roles text[], "exceptEmployeeId" uuid, content jsonb)
       JOIN accounts ON (employee_id = ANY("employeeIds") OR granted_roles && sent.roles)
         AND (employee_id = "exceptEmployeeId") IS NOT TRUE
       GROUP BY 1, 2
     ), stored AS (
       SELECT account_id, content, count(*) AS times FROM notifications
       WHERE id NOT IN (SELECT id FROM events.earlier) GROUP BY 1, 2
     )
     SELECT format('%s was sent %s times and stored %s', content->'en'->'text', due.times, coalesce(stored.times, 0)) AS problem
     FROM due LEFT JOIN stored USING (account_id, content) WHERE due.times IS DISTINCT FROM stored.times`,
    [JSON.stringify(sent)],
  );
  return rows.map(({ problem }) => problem);
}

/** Facilities answers approved leave with an offer to release the person's rooms. */
async function leaveIsHeardOnce({ cluster, journal }: Run): Promise<string[]> {
  const offers = await cluster.sql<{ employeeId: string; day: string }>(
    'facilities',
    `SELECT envelope#>>'{data,employeeIds,0}' AS "employeeId", envelope#>>'{data,content,en,followUps,0,arguments,from}' AS day
     FROM events.witnessed
     WHERE consumer = 'host' AND envelope#>>'{data,content,en,followUps,0,tool}' = 'facilities_release_bookings'`,
  );
  return journal.offersDue.flatMap(({ employeeId, day }) => {
    const { length } = offers.filter((offer) => offer.employeeId === employeeId && offer.day === day);
    return length === 1 ? [] : `the leave of ${employeeId} on ${day} led to ${length} offers`;
  });
}

async function copiesMatchHr(cluster: Cluster): Promise<string[]> {
  type Named = { id: string; name: string };
  const people = await cluster.sql<Named>('hr', 'SELECT id, name FROM employees');
  const copies = APPS.filter((app) => app !== 'hr').map(async (app) => {
    const rows = await cluster.sql<Named>(
      app,
      app === HOST
        ? 'SELECT id, name FROM employees'
        : `SELECT id, person->>'name' AS name FROM directory.people`,
    );
    const names = new Map(rows.map(({ id, name }) => [id, name]));
    return people
      .filter(({ id, name }) => names.get(id) !== name)
      .map(({ name }) => `${app} does not know ${name}`);
  });
  return (await Promise.all(copies)).flat();
}

/** Judged by what the events bring about, and not by the inbox's own records. */
export async function eventsAreAppliedOnce(run: Run): Promise<string[]> {
  const { cluster } = run;
  const unsent = APPS.map(async (app) => {
    const { length } = await cluster.sql(app, 'SELECT FROM events.outbox');
    return length > 0 ? [`${length} events are left in the outbox of ${app}`] : [];
  });
  const checks = [notificationsArriveOnce(cluster), leaveIsHeardOnce(run), copiesMatchHr(cluster), ...unsent];
  return (await Promise.all(checks)).flat();
}
