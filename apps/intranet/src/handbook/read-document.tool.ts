import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import { defineTool, pagingInput, pagingOutput, readCursor, showMore, toPage } from '@atrium/mcp-kit';
import { z } from 'zod';
import { documentId } from './document.tools.js';
import { messages } from './messages.js';
import { readableBy } from './readers.js';
import { refuse } from './refusals.js';
import { passageBlock, passageSchema } from './search-handbook.tool.js';

export const readDocument = defineTool({
  name: 'intranet_read_document',
  title: messages.document(),
  description: "Shows a handbook document's passages in order.",
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: documentId, ...pagingInput }),
  output: z.object({ title: z.string(), passages: z.array(passageSchema), ...pagingOutput }),
  inject: { directory: Directory },
  async run({ id, cursor, limit }, context, { directory }) {
    const where = { id, ...(await readableBy(context, directory)) };
    const document = isUuid(id) && (await context.db.document.findFirst({ where }));
    if (!document) throw refuse.documentNotFound();
    const { title } = document;
    const found = await context.db.passage.findMany({
      where: { documentId: id, position: { gt: readCursor(cursor, z.int32()) } },
      orderBy: { position: 'asc' },
      take: limit + 1,
    });
    const { rows, nextCursor } = toPage(found, limit, ({ position }) => position);
    return { title, passages: rows.map((row) => ({ ...row, document: title })), nextCursor };
  },
  present: ({ title, passages, nextCursor }, { input }) => ({
    text: title,
    card: {
      title,
      blocks: passages.map(passageBlock),
      followUps: showMore('intranet_read_document', input, nextCursor),
    },
  }),
});
