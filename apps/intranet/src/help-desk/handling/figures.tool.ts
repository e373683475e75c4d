import { type Column, defineTool, field, note, Refusal, table } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages as queueMessages } from '../queues/messages.js';
import { handledBy, HANDLERS, nameOf } from '../queues/queues.js';
import { messages as requestMessages } from '../requests/messages.js';
import { figuresExamples } from './handling.examples.js';
import { messages } from './messages.js';

const USUAL_DAYS = 30;
const NONE = '–';

const figuresSchema = z.object({
  open: z.number(),
  overdue: z.number(),
  received: z.number(),
  firstAnswerMinutes: z.number().nullable(),
  rating: z.number().nullable(),
  ratings: z.number(),
});
type Figures = z.infer<typeof figuresSchema>;

const COLUMNS: Column<Figures>[] = [
  { label: messages.openNow(), cell: (row) => format.number(row.open) },
  { label: messages.overdueNow(), cell: (row) => format.number(row.overdue) },
  { label: messages.received(), cell: (row) => format.number(row.received) },
  {
    label: messages.firstAnswer(),
    cell: ({ firstAnswerMinutes: all }) =>
      all === null ? NONE : messages.duration({ hours: Math.floor(all / 60), minutes: all % 60 }),
  },
  {
    label: requestMessages.rating(),
    cell: ({ rating }) =>
      rating === null ? NONE : requestMessages.outOfFive({ rating: format.number(rating) }),
  },
  { label: messages.ratings(), cell: (row) => format.number(row.ratings) },
];

const NOTHING: Figures = {
  open: 0,
  overdue: 0,
  received: 0,
  firstAnswerMinutes: null,
  rating: null,
  ratings: 0,
};

export const getFigures = defineTool({
  name: 'intranet_get_desk_figures',
  title: messages.figures(),
  description:
    'For each help desk queue that the caller handles: how many requests are open and overdue, the median working time to a first answer, and the ratings.',
  permission: HANDLERS,
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 6 },
  ...figuresExamples,
  input: z.object({
    from: field
      .date(messages.from(), `By default ${USUAL_DAYS} days up to the last`, { direction: 'past' })
      .optional(),
    to: field.date(messages.to(), 'By default today', { direction: 'past', endOf: 'from' }).optional(),
  }),
  output: figuresSchema.extend({
    from: z.string(),
    to: z.string(),
    queues: z.array(figuresSchema.extend({ queue: z.string(), queueName: z.string() })),
  }),
  async run(input, { db, caller, now }) {
    const to = input.to ? Temporal.PlainDate.from(input.to) : now.toPlainDate();
    const from = input.from ? Temporal.PlainDate.from(input.from) : to.subtract({ days: USUAL_DAYS - 1 });
    if (Temporal.PlainDate.compare(from, to) > 0)
      throw new Refusal({
        code: 'invalid_range',
        reason: messages.backwards(),
        nextStep: messages.correctDates(),
      });
    const [start, end] = [from, to.add({ days: 1 })].map((day) =>
      toTimeColumn(day.toZonedDateTime(caller.timeZone)),
    );

    const queues = await handledBy(db, caller);
    const rows = await db.$queryRaw<(Figures & { queue: string | null })[]>`
      SELECT queue_id AS queue,
        count(*) FILTER (WHERE status = 'open')::int AS open,
        count(*) FILTER (WHERE due_at <= ${toTimeColumn(now)})::int AS overdue,
        count(*) FILTER (WHERE is_within)::int AS received,
        round(percentile_cont(0.5) WITHIN GROUP (ORDER BY first_answer_minutes) FILTER (WHERE is_within))::int AS "firstAnswerMinutes",
        round(avg(rating) FILTER (WHERE is_within), 1)::float8 AS rating,
        count(rating) FILTER (WHERE is_within)::int AS ratings
      FROM help_requests, LATERAL (SELECT opened_at >= ${start} AND opened_at < ${end} AS is_within) AS period
      WHERE queue_id = ANY(${queues.map(({ id }) => id)}::text[]) GROUP BY ROLLUP (queue_id)`;
    const figuresOf = (id: string | null): Figures => rows.find(({ queue }) => queue === id) ?? NOTHING;
    return {
      ...figuresOf(null),
      from: from.toString(),
      to: to.toString(),
      queues: queues.map((queue) => ({
        ...figuresOf(queue.id),
        queue: queue.id,
        queueName: nameOf(queue)(caller.locale),
      })),
    };
  },
  present: ({ queues, from, to, ...total }) => ({
    text: messages.listed({ open: total.open, overdue: total.overdue }),
    card: {
      title: messages.figures(),
      subtitle: format.dates(from, to),
      blocks: [
        {
          type: 'facts',
          layout: 'figures',
          items: COLUMNS.slice(0, -1).map((column) => ({
            label: column.label,
            value: column.cell(total) || NONE,
          })),
        },
        table<(typeof queues)[number]>(queues, [
          { label: queueMessages.queue(), cell: (row) => row.queueName },
          ...COLUMNS.map((column) => ({ ...column, numeric: true })),
        ]),
        note(messages.howCounted()),
      ],
    },
  }),
});
