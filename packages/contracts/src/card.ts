import { z } from 'zod';

export const toneSchema = z.enum(['neutral', 'info', 'success', 'warning', 'danger']);
export type Tone = z.infer<typeof toneSchema>;
const tone = toneSchema.optional().catch(undefined);

/** A button that starts another tool. A write still gets its preview and needs a yes. */
export const followUpSchema = z.object({
  label: z.string(),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
});
export type FollowUp = z.infer<typeof followUpSchema>;

const factsBlock = z.object({
  type: z.literal('facts'),
  /** `figures` are a few headline numbers; the default is a list of labelled values. */
  layout: z.enum(['list', 'figures']).optional().catch(undefined),
  items: z.array(z.object({ label: z.string(), value: z.string(), tone })),
});

const tableBlock = z.object({
  type: z.literal('table'),
  columns: z.array(z.object({ label: z.string(), numeric: z.boolean().optional() })),
  rows: z.array(
    z.object({
      cells: z.array(z.string()),
      total: z.boolean().optional(),
      followUps: z.array(followUpSchema).optional(),
    }),
  ),
});

const calendarBlock = z.object({
  type: z.literal('calendar'),
  /** `YYYY-MM`. A day that is not listed is drawn blank. */
  month: z.string(),
  days: z.array(z.object({ date: z.string(), label: z.string(), detail: z.string().optional(), tone })),
});

const noteBlock = z.object({ type: z.literal('note'), text: z.string(), tone });

const fileBlock = z.object({
  type: z.literal('file'),
  label: z.string(),
  /** From `downloadPath`. It is fetched with the person's token, so it can never name another site. */
  path: z.string().regex(/^\/api\/downloads(\/[\w-]+){3}$/),
});

/** Where the host serves what a server's `@Download` returns for an id. */
export function downloadPath(server: string, name: string, id: string): string {
  return `/api/downloads/${server}/${name}/${id}`;
}

export const blockSchema = z.discriminatedUnion('type', [
  factsBlock,
  tableBlock,
  calendarBlock,
  noteBlock,
  fileBlock,
]);
export type Block = z.infer<typeof blockSchema>;

/** How a result is shown. All of its text is plain, formatted, and in the caller's language. */
export const cardSchema = z.object({
  title: z.string(),
  subtitle: z.string().optional(),
  // A newer server may send kinds of block that this release cannot draw.
  blocks: z.preprocess(
    (blocks) =>
      Array.isArray(blocks) ? blocks.filter((block) => blockSchema.safeParse(block).success) : blocks,
    z.array(blockSchema),
  ),
  followUps: z.array(followUpSchema).optional(),
});
export type Card = z.infer<typeof cardSchema>;
