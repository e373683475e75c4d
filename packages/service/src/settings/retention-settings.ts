import { z } from 'zod';
import { readSettings, wholeNumber } from './read-settings.js';

const days = wholeNumber(0, 36_500);

export const retentionVariables = z.object({
  ATRIUM_KEEP_CONVERSATIONS_DAYS: days.default(365),
  ATRIUM_KEEP_AUDIT_DAYS: days.default(730),
  ATRIUM_KEEP_CONCERNS_DAYS: days.default(1095),
});

/** In days; 0 is for ever. */
export class RetentionSettings {
  /** All that holds people's words: turns, actions, notifications and stored receipts. */
  readonly conversations: number;
  /** All that holds only ids and counts. */
  readonly audit: number;
  /** Confidential reports, from when they were closed. */
  readonly concerns: number;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(retentionVariables, env);
    this.conversations = given.ATRIUM_KEEP_CONVERSATIONS_DAYS;
    this.audit = given.ATRIUM_KEEP_AUDIT_DAYS;
    this.concerns = given.ATRIUM_KEEP_CONCERNS_DAYS;
  }
}
