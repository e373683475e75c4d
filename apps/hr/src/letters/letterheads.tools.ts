import { isUuid } from '@atrium/database';
import { defineRecords, field, pageByName } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { lines, oneLine } from '../common/typed-text.js';
import type { Prisma } from '../generated/prisma/client.js';
import { lockOrganisation } from '../organisation/checks.js';
import { findOffice, officeField } from '../organisation/offices.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const LIST = 'hr_list_letterheads';
const include = { office: { select: { code: true, name: true } } };

const letterheadSchema = z.object({
  id: z.string(),
  version: z.number(),
  name: z.string(),
  office: z.string().nullable(),
  officeName: z.string().nullable(),
  postalAddress: z.string().nullable(),
  signature: z.string().nullable(),
});
type Letterhead = z.infer<typeof letterheadSchema>;

function toLetterhead(row: Prisma.LetterheadGetPayload<{ include: typeof include }>): Letterhead {
  return {
    ...row,
    name: row.company,
    postalAddress: row.address,
    office: row.office?.code ?? null,
    officeName: row.office?.name ?? null,
  };
}

const letterheads = defineRecords({
  tools: { list: LIST, save: 'hr_save_letterhead', remove: 'hr_remove_letterhead' },
  permission: ['hr'],
  key: { id: field.record(messages.letterheads(), 'Its id', { listedBy: LIST }) },
  fields: {
    name: field.text(messages.company(), 'The employer, as registered'),
    office: officeField('Leave it out for all offices that have none of their own'),
    postalAddress: field.longText(messages.companyAddress(), 'Printed under the name').optional(),
    signature: field.longText(messages.signature(), 'Printed under the text').optional(),
  },
  async find({ id }, { db }) {
    await lockOrganisation(db);
    const row = id && isUuid(id) ? await db.letterhead.findUnique({ where: { id }, include }) : null;
    return row && toLetterhead(row);
  },
});

export const listLetterheads = letterheads.list({
  title: messages.letterheads(),
  description: "The company's name, address and signature on employment letters, for all offices or for one.",
  page: { group: 'admin', order: 72 },
  add: messages.addLetterhead(),
  sort: { by: ['name'], default: 'name' },
  output: { letterheads: z.array(letterheadSchema) },
  rows: 'letterheads',
  columns: [
    { label: messages.company(), cell: ({ name }) => name, sort: 'name' },
    { label: common.office(), cell: ({ officeName }) => officeName ?? messages.allOffices() },
    { label: messages.companyAddress(), cell: ({ postalAddress }) => postalAddress },
    { label: messages.signature(), cell: ({ signature }) => signature },
  ],
  load: async (query, { db }) => ({
    letterheads: pageByName((await db.letterhead.findMany({ include })).map(toLetterhead), query),
  }),
});

export const saveLetterhead = letterheads.save({
  title: messages.saveLetterhead(),
  description: 'Adds a letterhead, or with an id changes one. Issued letters do not change.',
  output: letterheadSchema,
  shows: ({ name, officeName, postalAddress, signature }) => [
    [messages.company(), name],
    [common.office(), officeName ?? messages.allOffices()],
    [messages.companyAddress(), postalAddress],
    [messages.signature(), signature],
  ],
  async run({ id, name, office, postalAddress = '', signature = '' }, { db }) {
    const officeId = office ? (await findOffice(db, office)).id : null;
    const twin = await db.letterhead.findFirst({ where: { officeId, id: { not: id } } });
    if (twin) throw refuse.letterheadExists({ company: twin.company });
    const data = {
      officeId,
      company: oneLine(name),
      address: lines(postalAddress) || null,
      signature: lines(signature) || null,
    };
    return toLetterhead(
      id
        ? await db.letterhead.update({ where: { id }, data: { ...data, version: { increment: 1 } }, include })
        : await db.letterhead.create({ data, include }),
    );
  },
});

export const removeLetterhead = letterheads.remove({
  title: messages.removeLetterhead(),
  description: 'Removes a letterhead. Its office then gets the one for all offices.',
  output: letterheadSchema,
  async run(letterhead, { db }) {
    await db.letterhead.delete({ where: { id: letterhead.id } });
    return letterhead;
  },
});
