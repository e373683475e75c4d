import { Module } from '@nestjs/common';
import { HrDocuments } from './hr-documents.js';

@Module({ providers: [HrDocuments] })
export class DocumentsModule {}
