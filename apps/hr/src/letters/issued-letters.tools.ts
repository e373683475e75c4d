import { isUuid } from '@atrium/database';
import { nameWords } from '@atrium/directory';
import { button, compact, defineList, defineTool, facts, field, note, required } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { ownerSchema } from '../people/employees.js';
import { messages as people } from '../people/messages.js';
import { LANGUAGE_NAMES } from './language-field.js';
import { factsOf, LETTER_PDF, letterSchema, pdfBlock, summaryOf } from './letter-card.js';
import { quotesWithdrawnPay } from './letters.js';
import { messages } from './messages.js';
import { purposeName } from './purposes.js';

const LIST = 'hr_list_letters';
const GET = 'hr_get_issued_letter';

const issuedSchema = letterSchema.extend({ employee: ownerSchema, issuedAt: z.string() });

const ISSUED = { issuedAt: { not: null } };
const WITH_OWNER = {
  omit: { content: true },
  include: { employee: { select: { id: true, name: true, staffNumber: true } } },
} as const;

function toIssued(
  row: Prisma.LetterGetPayload<typeof WITH_OWNER>,
  { caller }: Context,
): z.infer<typeof issuedSchema> {
  return {
    ...summaryOf(row),
    employee: row.employee,
    issuedAt: isoTimeOf(required(row.issuedAt), caller.timeZone),
  };
}

export const listLetters = defineList({
  name: LIST,
  title: messages.issued(),
  description:
    'The employment letters that people have downloaded. Search by name, staff number or reference.',
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 70 },
  sort: { by: ['issuedAt', 'name'], default: '-issuedAt' },
  output: { letters: z.array(issuedSchema) },
  rows: 'letters',
  columns: [
    { label: messages.issuedOn(), cell: ({ issuedAt }) => format.date(issuedAt), sort: 'issuedAt' },
    {
      label: people.employee(),
      cell: ({ employee }) => employee.name,
      person: ({ employee }) => employee.staffNumber,
      sort: 'name',
    },
    { label: messages.reference(), cell: ({ reference }) => reference },
    { label: messages.purpose(), cell: ({ purpose }) => purpose && purposeName(purpose) },
    { label: messages.language(), cell: ({ language }) => LANGUAGE_NAMES[language] },
    { label: messages.pay(), cell: ({ withPay }) => (withPay ? messages.stated() : messages.notStated()) },
  ],
  rowButtons: ({ id }) => [button(people.open(), GET, { id })],
  async load({ search, matches, sortBy, direction, skip, take }, context) {
    const words = nameWords(search ?? '');
    const fits = compact<Prisma.LetterWhereInput>([
      { reference: matches },
      { employee: { staffNumber: matches } },
      { employee: { name: matches } },
      words.length > 0 && { employee: { searchWords: { hasEvery: words } } },
    ]);
    const rows = await context.db.letter.findMany({
      ...WITH_OWNER,
      where: { ...ISSUED, ...(search && { OR: fits }) },
      orderBy: [
        sortBy === 'name' ? { employee: { name: direction } } : { issuedAt: direction },
        { id: 'asc' },
      ],
      skip,
      take,
    });
    return { letters: rows.map((row) => toIssued(row, context)) };
  },
});

export const getIssuedLetter = defineTool({
  name: GET,
  title: messages.issuedLetter(),
  description: 'One issued letter, with its PDF as it was issued.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: field.record(messages.issuedLetter(), 'Its id', { listedBy: LIST }) }),
  output: issuedSchema.extend({ quotesWithdrawnPay: z.boolean() }),
  present: (letter) => ({
    text: messages.issuedLetter(),
    card: {
      title: messages.issuedLetter(),
      subtitle: letter.employee.name,
      blocks: compact([
        facts([[messages.issuedOn(), format.date(letter.issuedAt)], ...factsOf(letter)]),
        letter.quotesWithdrawnPay && note(messages.payWithdrawn(), 'warning'),
        pdfBlock(LETTER_PDF, letter.id),
      ]),
    },
  }),
  async run({ id }, context) {
    const { db } = context;
    const row = required(
      isUuid(id) && (await db.letter.findFirst({ ...WITH_OWNER, where: { id, ...ISSUED } })),
    );
    return { ...toIssued(row, context), quotesWithdrawnPay: await quotesWithdrawnPay(db, row) };
  },
});
