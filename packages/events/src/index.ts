export * from './events.module.js';
export * from './inbox.js';
export * from './outbox.js';
export { Relay } from './relay.js';
