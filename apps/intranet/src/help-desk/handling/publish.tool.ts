import { Directory } from '@atrium/directory';
import { compact, defineTool, facts, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages as handbookMessages } from '../../handbook/messages.js';
import { passagesOf, shortTitle } from '../../handbook/passages.js';
import { keepsHandbook, officeCode, officeNamer, readerFields, readersOf } from '../../handbook/readers.js';
import { lockHandbook, saveDocument } from '../../handbook/store.js';
import { HANDLERS } from '../queues/queues.js';
import { lockRequest } from '../requests/access.js';
import { lastAnswerOf } from '../requests/answers.js';
import { inboxRequestId, TOOLS } from '../requests/buttons.js';
import { entryOf, entrySchema } from '../requests/handbook-entry.js';
import { refuse } from '../requests/refusals.js';
import { messages } from './messages.js';

export const publishAnswer = defineTool({
  name: TOOLS.publish,
  title: messages.publishAnswer(),
  description: "Makes a handbook document of a request and its latest answer, without the asker's name.",
  permission: HANDLERS,
  effect: 'add',
  atriumOnly: true,
  input: z.object({
    id: inboxRequestId,
    question: field.text(messages.question(), 'Its title; by default the start of the request').optional(),
    answer: field.longText(messages.answer(), 'By default the latest answer').optional(),
    office: readerFields.office,
  }),
  output: entrySchema.extend({
    id: z.string(),
    officeName: z.string().nullable(),
    role: z.string().nullable(),
  }),
  resolved: ({ question, answer }) => ({ question, answer }),
  inject: { directory: Directory },
  async run(input, context, { directory }) {
    const { db, caller, now } = context;
    const request = await lockRequest(context, input.id, 'handler');
    const last = await lastAnswerOf(db, request.id);
    if (last === undefined) throw refuse.noAnswerYet();
    const entry = await entryOf(db, directory, request, input.answer ?? last, input.question);
    const title = shortTitle(entry.question);

    await lockHandbook(db);
    const old = request.documentId
      ? await db.document.findUnique({ where: { id: request.documentId } })
      : null;
    // As with an upload, only an edit of the document widens who may read it.
    const readers = {
      office: (await officeCode(db, input.office)) ?? old?.office ?? null,
      role: old?.role ?? null,
    };
    const details = { title, filename: '', ...readers, updatedAt: toTimeColumn(now) };
    const id = await saveDocument(db, details, passagesOf([{ text: entry.answer }], title), old?.id);
    await db.helpRequest.update({ where: { id: request.id }, data: { documentId: id } });
    if (old) context.warn(messages.replacesEntry({ title: old.title }));
    else if (keepsHandbook(caller)) context.undoWith('intranet_remove_document', { id });
    return { id, question: title, answer: entry.answer, ...(await officeNamer(db))(readers) };
  },
  present: ({ question, answer, ...readers }, { preview }) => ({
    text: (preview ? messages.proposePublishing : messages.published)({ question }),
    card: {
      title: messages.publishAnswer(),
      blocks: compact([
        facts([
          [messages.question(), question],
          [handbookMessages.readers(), readersOf(readers)],
        ]),
        note(answer),
        preview && note(messages.checkIt(), 'warning'),
      ]),
    },
  }),
});
