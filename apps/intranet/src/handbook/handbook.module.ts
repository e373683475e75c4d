import { Module } from '@nestjs/common';
import { editDocument, removeDocument } from './document.tools.js';
import { HandbookImporter } from './handbook.importer.js';
import { listDocuments } from './list-documents.tool.js';
import { readDocument } from './read-document.tool.js';
import { searchHandbook } from './search-handbook.tool.js';
import { HandbookSearch } from './search/handbook-search.js';
import { Shortlist } from './search/shortlist.js';
import { HostEncoder } from './vectors/host-encoder.js';
import { Indexer } from './vectors/indexer.js';
import { ProgressController } from './vectors/progress.controller.js';

@Module({
  controllers: [ProgressController],
  providers: [
    HandbookImporter,
    HandbookSearch,
    Shortlist,
    HostEncoder,
    Indexer,
    editDocument,
    removeDocument,
    listDocuments,
    readDocument,
    searchHandbook,
  ],
  exports: [HostEncoder],
})
export class HandbookModule {}
