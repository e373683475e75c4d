export * from './app-settings.js';
export * from './broker.js';
export * from './chat-settings.js';
export * from './keys.js';
export * from './model-settings.js';
export * from './read-settings.js';
export * from './slack-settings.js';
