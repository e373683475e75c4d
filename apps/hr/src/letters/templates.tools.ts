import { type Locale, localeSchema, LOCALES } from '@atrium/contracts';
import {
  type BlockDraft,
  button,
  compact,
  defineList,
  defineTool,
  facts,
  field,
  note,
  type Presentation,
  requireVersion,
  table,
  type View,
} from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { oneLine } from '../common/typed-text.js';
import type { Context } from '../db.js';
import { Prisma } from '../generated/prisma/client.js';
import { valuesOf } from './compose.js';
import { LANGUAGE_NAMES, languageField } from './language-field.js';
import { pdfBlock, SAMPLE_PDF } from './letter-card.js';
import { messages, partNames } from './messages.js';
import { refuse } from './refusals.js';
import { sampleFacts } from './sample.js';
import {
  braced,
  checkTemplate,
  fill,
  loadTemplate,
  type Part,
  PARTS,
  PLACEHOLDERS,
  type StoredTemplate,
  type Template,
  templateSchema,
} from './template.js';

const LIST = 'hr_list_letter_templates';
const SAVE = 'hr_save_letter_template';
const RESET = 'hr_reset_letter_template';
const PREVIEW = 'hr_preview_letter_template';

/** The language comes from a row, so that no form puts one language's text in place of another's. */
const listed = {
  language: field.custom('record', z.enum(LOCALES))(messages.language(), 'Of the letter', {
    listedBy: LIST,
  }),
  version: field.version(),
};
const partField = (part: Part): z.ZodString =>
  field.longText(partNames[part](), 'With placeholders, such as {name}');

/** Each part as it reads for a made-up employee. */
const sampleSchema = z.object({ language: localeSchema, version: z.string(), sample: templateSchema });
type Sample = z.infer<typeof sampleSchema>;

const mapParts = (make: (part: Part) => string): Template =>
  templateSchema.parse(Object.fromEntries(PARTS.map((part) => [part, make(part)])));

const argumentsOf = (stored: StoredTemplate): Template & { language: Locale } => ({
  language: stored.language,
  ...mapParts((part) => stored[part]),
});

async function sampleOf(context: Context, language: Locale): Promise<Sample> {
  const template = await loadTemplate(context.db, language);
  const values = valuesOf(await sampleFacts(context, language), language);
  return { language, version: template.version, sample: mapParts((part) => fill(template[part], values)) };
}

const sampleBlocks = ({ sample }: Sample): BlockDraft[] => [
  facts(PARTS.map((part) => [partNames[part](), sample[part]])),
  note(messages.sampleNote()),
];

const presentSaved =
  (title: Message) =>
  (saved: Sample, { preview }: View): Presentation => {
    const language = LANGUAGE_NAMES[saved.language];
    return {
      text: messages.templateSaved({ preview, language }),
      card: { title, subtitle: language, blocks: sampleBlocks(saved) },
    };
  };

/** With no parts it goes back to the default. Returns the template that it replaced. */
async function replace(
  context: Context,
  { language, version }: { language: Locale; version?: string },
  parts?: Template,
): Promise<StoredTemplate> {
  const { db } = context;
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hr letter templates'))`;
  const before = await loadTemplate(db, language);
  requireVersion(version, before.version);
  const data = { parts: parts ?? Prisma.DbNull, version: Number(before.version) + 1 };
  await db.letterTemplate.upsert({ where: { language }, create: { language, ...data }, update: data });
  if (before.isEdited) context.undoWith(SAVE, argumentsOf(before));
  else context.undoWith(RESET, { language });
  return before;
}

export const listTemplates = defineList({
  name: LIST,
  title: messages.templates(),
  description: 'The wording of employment letters in each language, and the placeholders that it may use.',
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 71 },
  output: {
    templates: z.array(
      z.object({ language: localeSchema, version: z.string(), isEdited: z.boolean(), parts: templateSchema }),
    ),
    placeholders: z.array(z.object({ name: z.string(), example: z.string() })),
    hasLetterhead: z.boolean(),
  },
  rows: 'templates',
  columns: [
    { label: messages.language(), cell: ({ language }) => LANGUAGE_NAMES[language] },
    { label: partNames.heading(), cell: ({ parts }) => parts.heading },
    {
      label: messages.wording(),
      cell: ({ isEdited }) => (isEdited ? messages.edited() : messages.builtIn()),
    },
  ],
  rowButtons: ({ language, version, isEdited, parts }) => [
    button(common.edit(), SAVE, { language, version, ...parts }),
    button(messages.preview(), PREVIEW, { language }),
    isEdited && button(messages.resetTemplate(), RESET, { language, version }),
  ],
  buttons: () => [button(messages.letterheads(), 'hr_list_letterheads')],
  blocks: (rows, { placeholders, hasLetterhead }) =>
    compact([
      !hasLetterhead && note(messages.addLetterheadFirst(), 'warning'),
      rows,
      table(placeholders, [
        { label: messages.placeholder(), cell: ({ name }) => braced(name) },
        { label: messages.example(), cell: ({ example }) => example },
      ]),
    ]),
  async load({ skip, take }, context) {
    const { locale } = context.caller;
    const sample = await sampleFacts(context, locale);
    const values = valuesOf(sample, locale);
    const stored = await Promise.all(
      LOCALES.slice(skip, skip + take).map((each) => loadTemplate(context.db, each)),
    );
    return {
      templates: stored.map((template) => ({ ...template, parts: mapParts((part) => template[part]) })),
      placeholders: PLACEHOLDERS.map((name) => ({ name, example: values[name] ?? '' })),
      hasLetterhead: sample.letterhead !== undefined,
    };
  },
});

export const previewTemplate = defineTool({
  name: PREVIEW,
  title: messages.previewTemplate(),
  description: 'A letter in one language for a made-up employee, as text and as a PDF.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  input: z.object({ language: languageField('Of the letter') }),
  output: sampleSchema,
  present: (shown) => ({
    text: messages.sampleNote(),
    card: {
      title: messages.previewTemplate(),
      subtitle: LANGUAGE_NAMES[shown.language],
      blocks: [...sampleBlocks(shown), pdfBlock(SAMPLE_PDF, `${shown.language}-${shown.version}`)],
    },
  }),
  run: ({ language }, context) => sampleOf(context, language),
});

export const saveTemplate = defineTool({
  name: SAVE,
  title: messages.saveTemplate(),
  description: 'Replaces the wording of employment letters in one language. Issued letters do not change.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  input: z.object({
    ...listed,
    heading: field.text(partNames.heading(), 'Its title'),
    body: partField('body'),
    joinerBody: partField('joinerBody'),
    leaving: partField('leaving'),
    pay: partField('pay'),
  }),
  output: sampleSchema,
  present: presentSaved(messages.saveTemplate()),
  async run(input, context) {
    const parts = mapParts((part) => input[part].split('\n').map(oneLine).join('\n'));
    checkTemplate(parts);
    await replace(context, input, parts);
    return sampleOf(context, input.language);
  },
});

export const resetTemplate = defineTool({
  name: RESET,
  title: messages.resetTemplate(),
  description: 'Gives employment letters in one language their built-in wording again.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  input: z.object(listed),
  output: sampleSchema,
  present: presentSaved(messages.resetTemplate()),
  async run(input, context) {
    if (!(await replace(context, input)).isEdited) throw refuse.isDefault();
    return sampleOf(context, input.language);
  },
});
