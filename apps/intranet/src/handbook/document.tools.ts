import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  readCursor,
  requireVersion,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toPage,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromTimeColumn, timeWithOffset } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Document, Prisma } from '../generated/prisma/client.js';
import { presentRemoval, presentSaving } from '../saving.js';
import { listCard } from '../tables.js';
import { messages } from './messages.js';
import {
  applyingTo,
  KEEPERS,
  keepsHandbook,
  officeCode,
  officeNamer,
  readerFields,
  readersOf,
} from './readers.js';
import { passageBlock, passageSchema } from './search-handbook.tool.js';
import { lockHandbook } from './store.js';
import { editDocumentExamples, listDocumentsExamples, removeDocumentExamples } from './document.examples.js';
import { refuse } from './refusals.js';

const idField = field.record(messages.document(), 'Its id', { listedBy: 'intranet_list_documents' });
const details = z.object({
  id: z.string(),
  title: z.string(),
  office: z.string().nullable(),
  role: z.string().nullable(),
});
const named = details.extend({ officeName: z.string().nullable() });
const listed = named.extend({ version: z.number(), passages: z.number(), updatedAt: z.string() });

function rowButtons(
  { id, title, office, role, version }: z.infer<typeof listed>,
  mayEdit: boolean,
): FollowUpDraft[] {
  const read = { label: messages.read(), tool: 'intranet_read_document', arguments: { id } };
  const values = { id, title, version: String(version), ...(office && { office }), ...(role && { role }) };
  const edit = { label: messages.edit(), tool: 'intranet_edit_document', arguments: values };
  return mayEdit
    ? [read, edit, { label: messages.remove(), tool: 'intranet_remove_document', arguments: { id } }]
    : [read];
}

const listDocuments = defineTool({
  name: 'intranet_list_documents',
  title: messages.handbook(),
  description: "Lists the handbook's documents that the caller may read.",
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  page: { group: 'own', order: 80 },
  ...listDocumentsExamples,
  input: z.object(tableInput(['title', 'updatedAt'], 'title')),
  output: z.object({ documents: z.array(listed), mayEdit: z.boolean(), ...pagingOutput }),
  present: ({ documents, mayEdit, nextCursor }, { input }) => ({
    text: messages.listed({ count: documents.length }),
    card: listCard(
      {
        tool: 'intranet_list_documents',
        title: messages.handbook(),
        columns: [
          { label: messages.document(), sort: 'title' },
          { label: messages.readers() },
          { label: messages.passages(), numeric: true },
          { label: messages.updated(), sort: 'updatedAt' },
        ],
        rows: documents.map((each) => ({
          cells: [each.title, readersOf(each), format.number(each.passages), format.date(each.updatedAt)],
          followUps: rowButtons(each, mayEdit),
        })),
        buttons: [{ label: messages.search(), tool: 'intranet_search_handbook', arguments: {} }],
      },
      input,
      nextCursor,
    ),
  }),
});

const readDocument = defineTool({
  name: 'intranet_read_document',
  title: messages.document(),
  description: "Shows a handbook document's passages in order.",
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: idField, ...pagingInput }),
  output: z.object({ title: z.string(), passages: z.array(passageSchema), ...pagingOutput }),
  present: ({ title, passages, nextCursor }, { input }) => ({
    text: title,
    card: {
      title,
      blocks: passages.map(passageBlock),
      followUps: showMore('intranet_read_document', input, nextCursor),
    },
  }),
});

const editDocument = defineTool({
  name: 'intranet_edit_document',
  title: messages.editDocument(),
  description:
    "Changes a handbook document's title or readers. With no office and no role, everyone finds it.",
  permission: KEEPERS,
  effect: 'change',
  atriumOnly: true,
  ...editDocumentExamples,
  input: z.object({
    id: idField,
    version: field.version(),
    title: field.text(messages.title(), 'Its title'),
    ...readerFields,
    clear: field.clear(),
  }),
  output: named,
  async stored({ id = '' }, { db }: Context) {
    await lockHandbook(db);
    const found = isUuid(id) && (await db.document.findUnique({ where: { id } }));
    return found ? { ...details.parse(found), version: String(found.version) } : undefined;
  },
  present: (document, { preview }) =>
    presentSaving(messages.editDocument(), document.title, preview, [
      [messages.readers(), readersOf(document)],
    ]),
});

const removeDocument = defineTool({
  name: 'intranet_remove_document',
  title: messages.removeDocument(),
  description: 'Removes a document from the handbook.',
  permission: KEEPERS,
  effect: 'change',
  atriumOnly: true,
  ...removeDocumentExamples,
  input: z.object({ id: idField }),
  output: z.object({ title: z.string() }),
  present: ({ title }, { preview }) => presentRemoval(messages.removeDocument(), title, preview),
});

@Injectable()
export class DocumentTools {
  constructor(private readonly directory: Directory) {}

  @Tool(listDocuments)
  async list(
    input: InputOf<typeof listDocuments>,
    context: Context,
  ): Promise<OutputOf<typeof listDocuments>> {
    const { db, caller } = context;
    const window = tableWindow(input);
    const found = await db.document.findMany({
      where: { ...(await this.readable(context)), title: { contains: window.contains, mode: 'insensitive' } },
      include: { _count: { select: { passages: true } } },
      orderBy: [{ [window.sortBy]: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const withOfficeName = await officeNamer(db);
    const documents = rows.map(({ _count, updatedAt, ...row }) => ({
      ...withOfficeName(row),
      passages: _count.passages,
      updatedAt: timeWithOffset(fromTimeColumn(updatedAt, caller.timeZone)),
    }));
    return { documents, nextCursor, mayEdit: keepsHandbook(caller) };
  }

  @Tool(readDocument)
  async read(
    { id, cursor, limit }: InputOf<typeof readDocument>,
    context: Context,
  ): Promise<OutputOf<typeof readDocument>> {
    const { title } = await this.find(context, id);
    const found = await context.db.passage.findMany({
      where: { documentId: id, position: { gt: readCursor(cursor, z.int32()) } },
      orderBy: { position: 'asc' },
      take: limit + 1,
    });
    const { rows, nextCursor } = toPage(found, limit, ({ position }) => position);
    return { title, passages: rows.map((row) => ({ ...row, document: title })), nextCursor };
  }

  @Tool(editDocument)
  async edit(input: InputOf<typeof editDocument>, context: Context): Promise<OutputOf<typeof editDocument>> {
    const { db } = context;
    const { id, title, role = null } = input;
    await lockHandbook(db);
    requireVersion(input.version, (await this.find(context, id)).version);
    const office = await officeCode(db, input.office);
    const withOfficeName = await officeNamer(db);
    return withOfficeName(
      await db.document.update({ where: { id }, data: { title, role, office, version: { increment: 1 } } }),
    );
  }

  @Tool(removeDocument)
  async remove(
    { id }: InputOf<typeof removeDocument>,
    context: Context,
  ): Promise<OutputOf<typeof removeDocument>> {
    await lockHandbook(context.db);
    await this.find(context, id);
    return context.db.document.delete({ where: { id } });
  }

  private async readable(context: Context): Promise<Prisma.DocumentWhereInput> {
    return keepsHandbook(context.caller) ? {} : applyingTo(context, this.directory);
  }

  private async find(context: Context, id: string): Promise<Document> {
    const found =
      isUuid(id) &&
      (await context.db.document.findFirst({ where: { id, ...(await this.readable(context)) } }));
    if (found) return found;
    throw refuse.documentNotFound();
  }
}
