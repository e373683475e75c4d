import { Module } from '@nestjs/common';
import { DutiesModule } from '../duties.js';
import { Concerns } from './concerns.js';
import { getConcern } from './get-concern.tool.js';
import { acknowledgeConcern, answerConcern, closeConcern } from './handle-concern.tools.js';
import { addConcernHandler, listConcernHandlers, removeConcernHandler } from './handler.tools.js';
import { Handlers } from './handlers.js';
import {
  getHelpContacts,
  listHelpContacts,
  removeHelpContact,
  saveHelpContact,
} from './help-contact.tools.js';
import { listConcerns, listReceivedConcerns } from './list-concerns.tools.js';
import { ConcernsPersonalData } from './personal-data.js';
import { addToConcern, changeConcernReaders, reportConcern } from './report-concern.tools.js';

@Module({
  imports: [DutiesModule],
  providers: [
    Concerns,
    ConcernsPersonalData,
    Handlers,
    reportConcern,
    addToConcern,
    changeConcernReaders,
    getConcern,
    listConcerns,
    listReceivedConcerns,
    acknowledgeConcern,
    answerConcern,
    closeConcern,
    listConcernHandlers,
    addConcernHandler,
    removeConcernHandler,
    getHelpContacts,
    listHelpContacts,
    saveHelpContact,
    removeHelpContact,
  ],
})
export class ConcernsModule {}
