import { type Caller, GRANTED_ROLES } from '@atrium/contracts';
import {
  type BlockDraft,
  type CallContext,
  defineTool,
  type InputOf,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Prisma } from '../../generated/prisma/client.js';
import type { Db } from '../../platform/db.js';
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

const listLostChanges = defineTool({
  name: LIST_LOST_CHANGES,
  title: messages.lostChanges(),
  description: "The changes that were lost when one of the caller's departments was restored from a backup.",
  permission: [...GRANTED_ROLES],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 95 },
  input: z.object(tableInput(['at'], '-at')),
  output: z.object({
    restores: z.array(
      z.object({ server: z.string(), backupAt: z.string(), restoredAt: z.string(), complete: z.boolean() }),
    ),
    changes: z.array(changeSchema),
    ...pagingOutput,
  }),
  present: ({ restores, changes }) => ({
    text: restores.length > 0 ? common.rowsShown({ count: changes.length }) : messages.noRestores(),
    card: {
      title: messages.lostChanges(),
      subtitle: restores.length > 0 ? undefined : messages.noRestores(),
      blocks: [
        ...restores.map(({ server, backupAt, restoredAt, complete }): BlockDraft => ({
          type: 'note',
          tone: complete ? undefined : 'warning',
          text: messages.span({
            server,
            from: formatTime(backupAt),
            to: formatTime(restoredAt),
            complete: String(complete),
          }),
        })),
        {
          type: 'table',
          columns: [
            { label: common.when(), sort: '-at' },
            ...[messages.server(), messages.change(), common.who(), common.channel(), messages.record()].map(
              (label) => ({ label }),
            ),
          ],
          rows: changes.map(({ at, server, title, answered, who, channel, recordId }) => ({
            cells: [
              formatTime(at),
              server,
              answered ? title : messages.unanswered({ title }),
              who ?? '',
              nameIn(channelNames, channel),
              recordId ?? '',
            ],
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class ListLostChanges {
  constructor(private readonly catalog: Catalog) {}

  @Tool(listLostChanges)
  async list(
    input: InputOf<typeof listLostChanges>,
    { db, caller }: CallContext<Db>,
  ): Promise<OutputOf<typeof listLostChanges>> {
    const window = tableWindow(input);
    const spans = await db.departmentRestore.findMany({
      where: { roles: { hasSome: caller.roles } },
      orderBy: { restoredAt: 'desc' },
    });
    if (spans.length === 0) return { restores: [], changes: [], nextCursor: null };

    const found = await db.$queryRaw<Row[]>`
      SELECT sent_at AS at, server, operation, title, coalesce(e.name, a.email) AS who, channel,
        record_id AS "recordId", done_at IS NOT NULL AS answered
      FROM (${Prisma.join(
        spans.map((span) => Prisma.sql`(${lostIn(span)})`),
        ' UNION ',
      )}) AS lost
        LEFT JOIN accounts a ON a.id = account_id LEFT JOIN employees e ON e.id = a.employee_id
      WHERE concat_ws(' ', server, operation, title, e.name, a.email, record_id) ILIKE ${`%${window.contains ?? ''}%`}
      ORDER BY sent_at ${Prisma.raw(window.direction)}, lost.id LIMIT ${window.take} OFFSET ${window.skip}`;
    const { rows, nextCursor } = toTablePage(found, window);
    const titles = await this.titles(spans, caller);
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
      nextCursor,
    };
  }

  /** In the reader's language, where they have the tool too. */
  private async titles(spans: Span[], caller: Caller): Promise<Map<string, string>> {
    const names = [...new Set(spans.map(({ server }) => server))];
    const lists = await Promise.all(names.map((server) => this.catalog.fetchList(server, caller)));
    return new Map(lists.flatMap((tools) => tools ?? []).map(({ name, title }) => [name, title]));
  }
}
