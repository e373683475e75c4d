export * from './block-rules.js';
export * from './slack-member.js';
export * from './slack-server.js';
export type { SlackMessage } from './workspace.js';
