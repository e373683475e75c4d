import { Module } from '@nestjs/common';
import { claimsAgenda } from './agenda.tool.js';
import { listClaims } from './list-claims.tool.js';
import { listOwnRequestsTool } from './list-own-requests.tool.js';
import { ClaimPersonalData } from './personal-data.js';

@Module({ providers: [claimsAgenda, listClaims, listOwnRequestsTool, ClaimPersonalData] })
export class ClaimsModule {}
