import type { Mark } from '@atrium/contracts';
import { type AuditQuery, MOST_AUDIT_SUBJECTS } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import {
  type BlockDraft,
  defineTool,
  field,
  note,
  pagingInput,
  pagingOutput,
  readCursor,
  type Text,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { formatTime, localTime, startOfDay } from '../../platform/local-time.js';
import { channelNames, common, nameIn } from '../../platform/messages.js';
import { AuditSources } from './audit-sources.js';
import { newestFirst, positionSchema, resumeAt } from './merge.js';
import { messages, sourceNames } from './messages.js';
import { refuse } from './refusals.js';

const entrySchema = z.object({
  at: z.string(),
  server: z.string(),
  /** Null where no person acted, as when HR's records link an account. */
  who: z.object({ name: z.string().nullable(), email: z.string() }).nullable(),
  action: z.string(),
  title: z.string(),
  /** The name of the person for whom it was done, if that is someone else. */
  forWhom: z.string().nullable(),
  /** An account's email, or any other record's id. */
  record: z.string().nullable(),
  channel: z.string(),
  outcome: z.string(),
});

function cellsOf({
  at,
  who,
  title,
  forWhom,
  record,
  server,
  channel,
  outcome,
}: z.infer<typeof entrySchema>): Text[] {
  return [
    formatTime(at),
    who ? (who.name ?? who.email) : messages.nobody(),
    forWhom ? messages.doneFor({ title, name: forWhom }) : title,
    outcome === 'ok' ? messages.ok() : messages.refusedAs({ code: outcome }),
    nameIn({ ...channelNames, ...sourceNames }, channel),
    server,
    record ?? '',
  ];
}

function marksOf({ who, outcome }: z.infer<typeof entrySchema>): (Mark | null)[] {
  return [
    null,
    { person: who?.email },
    null,
    { tone: outcome === 'ok' ? 'success' : 'danger' },
    null,
    null,
    null,
  ];
}

export const listAudit = defineTool({
  name: 'system_list_audit',
  title: messages.auditLog(),
  description:
    'Who changed or read what on every server, the newest first. It holds no arguments and no results.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 30 },
  input: z.object({
    search: field.text(messages.search(), "Part of a name, an email, an action or a record's id").optional(),
    from: field.date(messages.from(), 'The first day').optional(),
    to: field.date(messages.to(), 'The last day').optional(),
    channel: field
      .choice(common.channel(), 'Only this channel', {
        choices: Object.entries(channelNames).map(([value, label]) => ({ value, label: label() })),
      })
      .optional(),
    refused: field.flag(messages.onlyRefused(), 'Only what was refused').optional(),
    ...pagingInput,
  }),
  output: z.object({ entries: z.array(entrySchema), unavailable: z.array(z.string()), ...pagingOutput }),
  inject: { sources: AuditSources },
  async run(input, context, { sources }) {
    const { db, caller } = context;
    const { from, to, channel, limit } = input;
    const last = readCursor(input.cursor, positionSchema);
    const query: AuditQuery = {
      since: from && startOfDay(Temporal.PlainDate.from(from), caller.timeZone),
      until: to && startOfDay(Temporal.PlainDate.from(to).add({ days: 1 }), caller.timeZone),
      channel,
      refused: input.refused || undefined,
      search: input.search ? { text: input.search, ...(await peopleNamed(db, input.search)) } : undefined,
      limit: limit + 1,
    };
    const answers = await Promise.all(
      sources.for(context).map(async ({ key: source, server, read }) => {
        const found = await read({ ...query, before: resumeAt(source, last) });
        return { server, found: found?.map((row) => ({ ...row, source, server })) };
      }),
    );
    const merged = answers.flatMap(({ found }) => found ?? []).toSorted(newestFirst);
    const { rows, nextCursor } = toPage(merged, limit, ({ at, source, id }) => ({ at, source, id }));

    const ids = rows.flatMap(({ subject, recordId }) => [subject, recordId ?? '']).filter((id) => isUuid(id));
    const found = await db.account.findMany({ where: { id: { in: ids } }, include: { employee: true } });
    const accounts = new Map(
      found.map(({ id, email, employee }) => [id, { name: employee?.name ?? null, email }]),
    );
    const employees = await db.employee.findMany({
      where: { id: { in: rows.map(({ employeeId }) => employeeId ?? '').filter((id) => isUuid(id)) } },
    });
    const names = new Map(employees.map(({ id, name }) => [id, name]));
    return {
      entries: rows.map(
        ({ at, subject, employeeId, recordId, server, action, title, outcome, channel: through }) => ({
          at: localTime(at, caller.timeZone),
          server,
          who: subject ? (accounts.get(subject) ?? { name: null, email: subject }) : null,
          action,
          title,
          forWhom: employeeId ? (names.get(employeeId) ?? employeeId) : null,
          record: accounts.get(recordId ?? '')?.email ?? recordId,
          channel: through,
          outcome,
        }),
      ),
      unavailable: answers.flatMap((answer) => (answer.found ? [] : answer.server)),
      nextCursor,
    };
  },
  present({ entries, unavailable }) {
    const outage: BlockDraft = note(messages.incomplete({ servers: format.list(unavailable) }), 'warning');
    const labels = [
      common.when(),
      common.who(),
      messages.what(),
      messages.outcome(),
      common.channel(),
      messages.server(),
      messages.record(),
    ];
    return {
      text: entries.length > 0 ? common.rowsShown({ count: entries.length }) : messages.none(),
      card: {
        title: messages.auditLog(),
        blocks: [
          ...(unavailable.length > 0 ? [outage] : []),
          {
            type: 'table',
            columns: labels.map((label) => ({ label })),
            rows: entries.map((entry) => ({ cells: cellsOf(entry), marks: marksOf(entry) })),
          },
        ],
      },
    };
  },
});

/** Too many are refused, because a log that quietly leaves some out would mislead. */
async function peopleNamed(db: Db, text: string): Promise<{ subjects: string[]; employeeIds: string[] }> {
  const found = await db.$queryRaw<{ subject: string | null; employeeId: string | null }[]>`
    SELECT a.id::text AS subject, e.id::text AS "employeeId" FROM accounts a FULL JOIN employees e ON e.id = a.employee_id
    WHERE strpos(lower(concat_ws(' ', e.name, a.email)), lower(${text})) > 0 LIMIT ${MOST_AUDIT_SUBJECTS + 1}::int`;
  if (found.length > MOST_AUDIT_SUBJECTS) throw refuse.searchTooWide({ limit: MOST_AUDIT_SUBJECTS });
  return {
    subjects: found.flatMap(({ subject }) => subject ?? []),
    employeeIds: found.flatMap(({ employeeId }) => employeeId ?? []),
  };
}
