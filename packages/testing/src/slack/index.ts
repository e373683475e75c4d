export * from './block-rules.js';
export * from './slack-member.js';
export * from './slack-server.js';
export { ENTERPRISE_ID, type SlackMessage } from './workspace.js';
