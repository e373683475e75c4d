import { isUuid } from '@atrium/database';
import { defineRecords, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { presentRemoval, presentSaving } from '../saving.js';
import { editDocumentExamples, removeDocumentExamples } from './document.examples.js';
import { messages } from './messages.js';
import { KEEPERS, officeCode, officeNamer, readerFields, readersOf } from './readers.js';
import { refuse } from './refusals.js';
import { lockHandbook } from './store.js';

export const documentId = field.record(messages.document(), 'Its id', {
  listedBy: 'intranet_list_documents',
});

export const documentSchema = z.object({
  id: z.string(),
  title: z.string(),
  office: z.string().nullable(),
  role: z.string().nullable(),
  officeName: z.string().nullable(),
});

const documents = defineRecords({
  tools: {
    list: 'intranet_list_documents',
    save: 'intranet_edit_document',
    remove: 'intranet_remove_document',
  },
  permission: KEEPERS,
  key: { id: documentId },
  fields: { title: field.text(messages.title(), 'Its title'), ...readerFields },
  notFound: refuse.documentNotFound,
  async find({ id = '' }, { db }) {
    await lockHandbook(db);
    return isUuid(id) && db.document.findUnique({ where: { id } });
  },
});

export const editDocument = documents.save({
  title: messages.editDocument(),
  description:
    "Changes a handbook document's title or readers. With no office and no role, everyone finds it.",
  ...editDocumentExamples,
  editOnly: true,
  output: documentSchema,
  async run({ id, title, office, role = null }, { db }) {
    const data = { title, role, office: await officeCode(db, office), version: { increment: 1 } };
    const withOfficeName = await officeNamer(db);
    return withOfficeName(await db.document.update({ where: { id }, data }));
  },
  present: (document, { preview }) =>
    presentSaving(messages.editDocument(), document.title, preview, [
      [messages.readers(), readersOf(document)],
    ]),
});

export const removeDocument = documents.remove({
  title: messages.removeDocument(),
  description: 'Removes a document from the handbook.',
  ...removeDocumentExamples,
  output: z.object({ title: z.string() }),
  run: ({ id }, { db }) => db.document.delete({ where: { id } }),
  present: ({ title }, { preview }) => presentRemoval(messages.removeDocument(), title, preview),
});
