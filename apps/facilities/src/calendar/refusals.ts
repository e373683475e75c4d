import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  noFeed: { code: 'no_feed', status: 404, reason: messages.noFeed, nextStep: messages.createFirst },
});
