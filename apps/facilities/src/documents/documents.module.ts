import { Module } from '@nestjs/common';
import { Documents } from './documents.js';

@Module({ providers: [Documents] })
export class DocumentsModule {}
