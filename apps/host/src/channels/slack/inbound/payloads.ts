import { z } from 'zod';
import { formTargetSchema } from '../blocks/buttons.js';
import type { Entries } from '../blocks/form.js';
import type { FormWork, SlackFile } from '../queue/work.js';
import type { Destination } from '../slack-api.js';

// Only these parts of a payload are kept. A click also carries its whole message, which may show pay.

const fileSchema = z
  .object({
    id: z.string(),
    name: z.string().nullish(),
    url_private: z.string().optional(),
    url_private_download: z.string().optional(),
  })
  .transform((file): SlackFile => ({
    id: file.id,
    name: file.name ?? undefined,
    url: file.url_private_download ?? file.url_private,
  }));

/** What a person wrote. Edits, deletions and anything from a bot do not fit. */
export const messageSchema = z.object({
  user: z.string(),
  channel: z.string(),
  channel_type: z.string().optional(),
  ts: z.string(),
  thread_ts: z.string().optional(),
  text: z.string().default(''),
  files: z.array(fileSchema).default([]),
  subtype: z.enum(['file_share', 'thread_broadcast']).nullish(),
  bot_id: z.null().optional(),
});

const inThread = z.object({ thread_ts: z.string().optional() });
const optionSchema = z.object({ value: z.string() });

export const clickSchema = z.object({
  user: z.object({ id: z.string() }),
  trigger_id: z.string().default(''),
  channel: z.object({ id: z.string() }).nullish(),
  container: inThread.optional(),
  message: inThread.optional(),
  actions: z.tuple([
    z.object({
      action_id: z.string(),
      value: z.string().default(''),
      selected_options: z.array(optionSchema).default([]),
    }),
  ]),
});

const inputSchema = z.object({
  value: z.string().nullish(),
  selected_date: z.string().nullish(),
  selected_time: z.string().nullish(),
  selected_date_time: z.int().nullish(),
  selected_option: optionSchema.nullish(),
  selected_options: z.array(optionSchema).nullish(),
  files: z.array(fileSchema).nullish(),
});

const submissionSchema = z.object({
  private_metadata: z.string(),
  state: z.object({ values: z.record(z.string(), z.record(z.string(), inputSchema)) }),
});

const metadataSchema = z.object({
  target: formTargetSchema,
  place: z.object({ channel: z.string(), threadTs: z.string().optional() }),
});

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readSubmission(view: unknown): (FormWork & { place: Destination }) | undefined {
  const submission = submissionSchema.safeParse(view).data;
  const metadata = submission && metadataSchema.safeParse(parseJson(submission.private_metadata)).data;
  if (!submission || !metadata) return undefined;

  const entries: Entries = {};
  const files: FormWork['files'] = {};
  for (const [name, inputs] of Object.entries(submission.state.values)) {
    const [input = {}] = Object.values(inputs);
    const single =
      input.value?.trim() ||
      (input.selected_date ??
        input.selected_time ??
        input.selected_date_time ??
        input.selected_option?.value);
    entries[name] =
      single == null ? (input.selected_options ?? []).map(({ value }) => value) : [String(single)];
    if (input.files?.[0]) files[name] = input.files[0];
  }
  return { type: 'form', ...metadata, entries, files };
}
