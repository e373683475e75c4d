import { z } from 'zod';

// Block Kit's limits, as Slack documents them.

const plain = (longest: number) =>
  z.strictObject({
    type: z.literal('plain_text'),
    text: z.string().min(1).max(longest),
    emoji: z.boolean().optional(),
  });
const text = (longest: number) =>
  z.union([
    plain(longest),
    z.strictObject({
      type: z.literal('mrkdwn'),
      text: z.string().min(1).max(longest),
      verbatim: z.boolean().optional(),
    }),
  ]);

const id = z.string().min(1).max(255);
const option = z.strictObject({ text: plain(75), value: z.string().min(1).max(150) });
const options = (most: number) => z.array(option).min(1).max(most);
const element = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), action_id: id, ...shape });

const button = element('button', {
  text: plain(75),
  value: z.string().min(1).max(2000),
  style: z.enum(['primary', 'danger']).optional(),
});
const checkboxes = element('checkboxes', { options: options(10), initial_options: options(10).optional() });

const input = z.discriminatedUnion('type', [
  checkboxes,
  element('static_select', { options: options(100), initial_option: option.optional() }),
  element('multi_static_select', { options: options(100), initial_options: options(100).optional() }),
  element('datepicker', { initial_date: z.iso.date().optional() }),
  element('timepicker', { initial_time: z.iso.time({ precision: -1 }).optional() }),
  element('datetimepicker', { initial_date_time: z.int().optional() }),
  element('number_input', {
    is_decimal_allowed: z.boolean(),
    initial_value: z
      .string()
      .regex(/^-?[\d.]+$/)
      .optional(),
  }),
  element('file_input', {
    filetypes: z.array(z.string()).optional(),
    max_files: z.int().min(1).max(10).optional(),
  }),
  element('plain_text_input', {
    multiline: z.boolean().optional(),
    max_length: z.int().min(1).max(3000).optional(),
    initial_value: z.string().min(1).max(3000).optional(),
  }),
]);

const areDistinct = (ids: string[]): boolean => new Set(ids).size === ids.length;

const blockOf = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), block_id: id.optional(), ...shape });

const block = z.discriminatedUnion('type', [
  blockOf('header', { text: plain(150) }),
  blockOf('divider', {}),
  blockOf('context', { elements: z.array(text(3000)).min(1).max(10) }),
  blockOf('section', {
    text: text(3000).optional(),
    fields: z.array(text(2000)).min(1).max(10).optional(),
  }).refine((section) => section.text ?? section.fields),
  blockOf('actions', {
    elements: z
      .array(z.discriminatedUnion('type', [button, checkboxes]))
      .min(1)
      .max(25)
      .refine((elements) => areDistinct(elements.map(({ action_id }) => action_id)), 'action_id is repeated'),
  }),
  z.strictObject({
    type: z.literal('input'),
    block_id: id,
    label: plain(2000),
    hint: plain(2000).optional(),
    optional: z.boolean().optional(),
    element: input,
  }),
]);
export type SlackBlock = z.infer<typeof block>;

export const messageBlocksSchema = z
  .array(block)
  .max(50)
  .refine((blocks) => JSON.stringify(blocks).length <= 13_000, 'msg_blocks_too_long');

export const viewSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('home'), blocks: z.array(block).max(100) }),
  z.strictObject({
    type: z.literal('modal'),
    callback_id: id,
    private_metadata: z.string().max(3000),
    title: plain(24),
    submit: plain(24),
    close: plain(24).optional(),
    blocks: z.array(block).max(100),
  }),
]);
export type SlackView = z.infer<typeof viewSchema>;
