import { downloadPath, MOST_ATTACHMENTS } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { type BlockDraft, Download, field, type FileContent, Files } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { findRequest } from './access.js';
import { messages } from './messages.js';

const DOWNLOAD = 'attachment';

export const attachmentFields = {
  attachment: field.file(messages.attachment(), 'The id of an attached file').optional(),
  moreAttachments: field
    .custom('file', z.array(z.string().max(200)).max(MOST_ATTACHMENTS - 1))(
      messages.moreAttachments(),
      'The ids of any others',
    )
    .optional(),
};
export type Attached = z.infer<z.ZodObject<typeof attachmentFields>>;

export const attachmentSchema = z.object({ id: z.string(), filename: z.string() });

export const fileBlock = ({ id, filename }: z.infer<typeof attachmentSchema>): BlockDraft => ({
  type: 'file',
  label: filename,
  path: downloadPath('intranet', DOWNLOAD, id),
});

/** Their threads go with them, and each file that no other request has. */
export async function deleteRequests(db: Db, where: Prisma.HelpRequestWhereInput): Promise<number> {
  const attachments = await db.helpAttachment.findMany({ where: { request: where } });
  const { count } = await db.helpRequest.deleteMany({ where });
  await db.$executeRaw`
    DELETE FROM kit.files WHERE id = ANY(${attachments.map(({ fileId }) => fileId)}::uuid[])
      AND NOT EXISTS (SELECT FROM help_attachments WHERE file_id = files.id)`;
  return count;
}

@Injectable()
export class Attachments {
  constructor(private readonly files: Files) {}

  /** Returns the files' names. */
  async add(
    context: Context,
    to: { requestId: string; entryId?: number },
    { attachment, moreAttachments = [] }: Attached,
  ): Promise<string[]> {
    const filenames: string[] = [];
    for (const given of new Set([...(attachment ? [attachment] : []), ...moreAttachments])) {
      const { id: fileId, filename } = await this.files.keep(context, given);
      await context.db.helpAttachment.create({ data: { ...to, fileId, filename } });
      filenames.push(filename);
    }
    return filenames;
  }

  @Download({ name: DOWNLOAD, permission: 'signed-in' })
  async download({ id }: { id: string }, context: Context): Promise<FileContent | undefined> {
    const attachment = isUuid(id) && (await context.db.helpAttachment.findUnique({ where: { id } }));
    const request = attachment && (await findRequest(context, attachment.requestId));
    return attachment && request ? this.files.get(context.db, attachment.fileId) : undefined;
  }
}
