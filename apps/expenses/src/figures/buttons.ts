import type { FollowUpDraft } from '@atrium/mcp-kit';
import { TOOLS } from '../claims/tool-names.js';
import { messages } from './messages.js';

export const CORRECT_ALL: FollowUpDraft = {
  label: messages.correctAll(),
  tool: TOOLS.correctClaims,
  arguments: {},
};
export const SHOW_STALE: FollowUpDraft = {
  label: messages.staleClaims(),
  tool: TOOLS.listStale,
  arguments: {},
};
