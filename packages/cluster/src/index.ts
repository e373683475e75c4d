export * from './cluster.js';
export * from './faults/checks.js';
export * from './faults/person.js';
export * from './faults/run.js';
export * from './faults/stories.js';
export { NATS_PAYLOAD_BYTES } from './infrastructure.js';
