import { type Caller, GRANTED_ROLES } from '@atrium/contracts';
import { defineList, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { Prisma } from '../../generated/prisma/client.js';
import { formatTime, localTime } from '../../platform/local-time.js';
import { channelNames, common, nameIn } from '../../platform/messages.js';
import { Catalog } from '../../servers/catalog.js';
import { isCovered, lostIn, type Span } from './lost-writes.js';
import { messages } from './messages.js';

export const LIST_LOST_CHANGES = 'system_list_lost_changes';

const changeSchema = z.object({
  at: z.string(),
  server: z.string(),
  operation: z.string(),
  title: z.string(),
  who: z.string().nullable(),
  channel: z.string(),
  recordId: z.string().nullable(),
  answered: z.boolean().describe('False if it may never have been committed'),
});
type Row = Omit<z.infer<typeof changeSchema>, 'at' | 'title'> & { at: Date; title: string | null };

const restoreSchema = z.object({
  server: z.string(),
  backupAt: z.string(),
  restoredAt: z.string(),
  complete: z.boolean(),
});

/** In the reader's language, where they have the tool too. */
async function toolTitles(catalog: Catalog, spans: Span[], caller: Caller): Promise<Map<string, string>> {
  const names = [...new Set(spans.map(({ server }) => server))];
  const lists = await Promise.all(names.map((server) => catalog.fetchList(server, caller)));
  return new Map(lists.flatMap((tools) => tools ?? []).map(({ name, title }) => [name, title]));
}

export const listLostChanges = defineList({
  name: LIST_LOST_CHANGES,
  title: messages.lostChanges(),
  description: "The changes that were lost when one of the caller's departments was restored from a backup.",
  permission: [...GRANTED_ROLES],
  consoleOnly: true,
  page: { group: 'admin', order: 95 },
  sort: { by: ['at'], default: '-at' },
  output: { restores: z.array(restoreSchema), changes: z.array(changeSchema) },
  rows: 'changes',
  columns: [
    { label: common.when(), cell: (row) => formatTime(row.at), sort: '-at' },
    { label: messages.server(), cell: (row) => row.server },
    {
      label: messages.change(),
      cell: ({ title, answered }) => (answered ? title : messages.unanswered({ title })),
    },
    { label: common.who(), cell: (row) => row.who },
    { label: common.channel(), cell: (row) => nameIn(channelNames, row.channel) },
    { label: messages.record(), cell: (row) => row.recordId },
  ],
  text: ({ restores, changes }) =>
    restores.length > 0 ? common.rowsShown({ count: changes.length }) : messages.noRestores(),
  subtitle: ({ restores }) => (restores.length > 0 ? undefined : messages.noRestores()),
  blocks: (rows, { restores }) => [
    ...restores.map(({ server, backupAt, restoredAt, complete }) => {
      const span = messages.span({
        server,
        from: formatTime(backupAt),
        to: formatTime(restoredAt),
        complete,
      });
      return note(span, complete ? undefined : 'warning');
    }),
    rows,
  ],
  inject: { catalog: Catalog },
  async load(query, { db, caller }, { catalog }) {
    const spans = await db.departmentRestore.findMany({
      where: { roles: { hasSome: caller.roles } },
      orderBy: { restoredAt: 'desc' },
    });
    if (spans.length === 0) return { restores: [], changes: [] };

    const rows = await db.$queryRaw<Row[]>`
      SELECT sent_at AS at, server, operation, title, coalesce(e.name, a.email) AS who, channel,
        record_id AS "recordId", done_at IS NOT NULL AS answered
      FROM (${Prisma.join(
        spans.map((span) => Prisma.sql`(${lostIn(span)})`),
        ' UNION ',
      )}) AS lost
        LEFT JOIN accounts a ON a.id = account_id LEFT JOIN employees e ON e.id = a.employee_id
      WHERE concat_ws(' ', server, operation, title, e.name, a.email, record_id) ILIKE ${`%${query.contains ?? ''}%`}
      ORDER BY sent_at ${Prisma.raw(query.direction)}, lost.id LIMIT ${query.take} OFFSET ${query.skip}`;
    const titles = await toolTitles(catalog, spans, caller);
    const local = (moment: Date): string => localTime(moment.toISOString(), caller.timeZone);
    return {
      restores: await Promise.all(
        spans.map(async (span) => ({
          server: span.server,
          backupAt: local(span.backupAt),
          restoredAt: local(span.restoredAt),
          complete: await isCovered(db, span),
        })),
      ),
      changes: rows.map((row) => {
        const [kind = '', name] = row.operation.split(':');
        const title = name ? messages.beside({ kind, name })(caller.locale) : titles.get(row.operation);
        return { ...row, at: local(row.at), title: title ?? row.title ?? row.operation };
      }),
    };
  },
});
