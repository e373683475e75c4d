import { button, type FollowUpDraft } from '@atrium/mcp-kit';
import { TOOLS } from '../claims/tool-names.js';
import { messages } from './messages.js';

export const CORRECT_ALL: FollowUpDraft = button(messages.correctAll(), TOOLS.correctClaims);
export const SHOW_STALE: FollowUpDraft = button(messages.staleClaims(), TOOLS.listStale);
