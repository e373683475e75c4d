import { Directory } from '@atrium/directory';
import { button, defineList } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { listDocumentsExamples } from './document.examples.js';
import { documentSchema } from './document.tools.js';
import { messages } from './messages.js';
import { keepsHandbook, officeNamer, readableBy, readersOf } from './readers.js';

const listed = documentSchema.extend({ version: z.number(), passages: z.number(), updatedAt: z.string() });

export const listDocuments = defineList({
  name: 'intranet_list_documents',
  title: messages.handbook(),
  description: "Lists the handbook's documents that the caller may read.",
  permission: 'signed-in',
  atriumOnly: true,
  page: { group: 'own', order: 80 },
  ...listDocumentsExamples,
  sort: { by: ['title', 'updatedAt'], default: 'title' },
  output: { documents: z.array(listed), mayEdit: z.boolean() },
  rows: 'documents',
  columns: [
    { label: messages.document(), cell: (row) => row.title, sort: 'title' },
    { label: messages.readers(), cell: readersOf },
    { label: messages.passages(), cell: (row) => format.number(row.passages), numeric: true },
    { label: messages.updated(), cell: (row) => format.date(row.updatedAt), sort: 'updatedAt' },
  ],
  rowButtons: ({ id, title, office, role, version }, { mayEdit }) => [
    button(messages.read(), 'intranet_read_document', { id }),
    mayEdit &&
      button(messages.edit(), 'intranet_edit_document', { id, title, version: `${version}`, office, role }),
    mayEdit && button(messages.remove(), 'intranet_remove_document', { id }),
  ],
  buttons: () => [button(messages.search(), 'intranet_search_handbook')],
  text: ({ documents }) => messages.listed({ count: documents.length }),
  inject: { directory: Directory },
  async load({ matches, sortBy, direction, skip, take }, context, { directory }) {
    const { db, caller } = context;
    const rows = await db.document.findMany({
      where: { ...(await readableBy(context, directory)), title: matches },
      include: { _count: { select: { passages: true } } },
      orderBy: [{ [sortBy]: direction }, { id: 'asc' }],
      skip,
      take,
    });
    const withOfficeName = await officeNamer(db);
    const documents = rows.map(({ _count, updatedAt, ...row }) => ({
      ...withOfficeName(row),
      passages: _count.passages,
      updatedAt: isoTimeOf(updatedAt, caller.timeZone),
    }));
    return { documents, mayEdit: keepsHandbook(caller) };
  },
});
