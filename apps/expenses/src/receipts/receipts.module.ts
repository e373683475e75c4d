import { Module } from '@nestjs/common';
import { readReceiptTool } from './read-receipt.tool.js';
import { ReceiptDownloads } from './receipt-downloads.js';

@Module({ providers: [ReceiptDownloads, readReceiptTool] })
export class ReceiptsModule {}
