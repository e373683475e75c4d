import { Download, type FileContent, Files, type StoredFile, Workflow } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { findVisibleClaim } from '../claims/claim-store.js';
import { RECEIPT_DOWNLOAD, RECEIPT_JPEG_DOWNLOAD } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { asJpeg } from './as-jpeg.js';

@Injectable()
export class ReceiptDownloads {
  constructor(
    private readonly workflow: Workflow,
    private readonly files: Files,
  ) {}

  @Download({ name: RECEIPT_DOWNLOAD, permission: 'signed-in' })
  async original({ id }: { id: string }, context: Context): Promise<StoredFile | undefined> {
    const { claim } = await findVisibleClaim(context, this.workflow, id);
    return claim.receiptId ? this.files.get(context.db, claim.receiptId) : undefined;
  }

  @Download({ name: RECEIPT_JPEG_DOWNLOAD, permission: 'signed-in' })
  async jpeg(claim: { id: string }, context: Context): Promise<FileContent | undefined> {
    const file = await this.original(claim, context);
    return file && asJpeg(file, context.caller);
  }
}
