import { Module } from '@nestjs/common';
import { PeopleModule } from '../people/people.module.js';
import { delegateApprovals } from './delegate-approvals.tool.js';
import { endDelegation } from './end-delegation.tool.js';
import { listDelegations } from './list-delegations.tool.js';

@Module({ imports: [PeopleModule], providers: [delegateApprovals, endDelegation, listDelegations] })
export class DelegationsModule {}
