import { ChatSettings } from '@atrium/service';
import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module.js';
import { EncoderModule } from '../models/encoder/encoder.module.js';
import { UsageLedger } from '../models/usage-ledger.js';
import { ServersModule } from '../servers/servers.module.js';
import { UnderstandingModule } from '../servers/search/understanding.module.js';
import { ActionStore } from './actions/action-store.js';
import { Proposals } from './actions/proposals.js';
import { Settlement } from './actions/settlement.js';
import { ModelPath } from './agent/model-path.js';
import { Assistant } from './assistant.js';
import { ClaimCheck } from './claims/claim-check.js';
import { Decisions } from './decisions/decisions.js';
import { Attachments } from './files/attachments.js';
import { QuickPath } from './quick-path/quick-path.js';
import { Unmatched } from './quick-path/unmatched.js';
import { ConversationStore } from './turn/conversation-store.js';
import { PastTurns } from './turn/past-turns.js';
import { RateLimit } from './turn/rate-limit.js';
import { ToolCalls } from './turn/tool-calls.js';

/** The conversation. Channels change it through `Assistant`, and read it through the other exports. */
@Module({
  imports: [EncoderModule, IdentityModule, ServersModule, UnderstandingModule],
  providers: [
    { provide: ChatSettings, useFactory: () => new ChatSettings() },
    ActionStore,
    Assistant,
    Attachments,
    ClaimCheck,
    ConversationStore,
    Decisions,
    ModelPath,
    PastTurns,
    Proposals,
    QuickPath,
    RateLimit,
    Settlement,
    ToolCalls,
    Unmatched,
    UsageLedger,
  ],
  exports: [ActionStore, Assistant, Attachments, ChatSettings, ConversationStore, PastTurns],
})
export class AssistantModule {}
