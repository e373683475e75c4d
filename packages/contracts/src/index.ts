export * from './caller.js';
export * from './card.js';
export * from './events.js';
export * from './host-api.js';
export * from './locale.js';
export * from './refusal.js';
export * from './tool-meta.js';
export * from './turn.js';
