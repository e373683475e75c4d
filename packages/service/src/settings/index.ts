export * from './app-settings.js';
export * from './chat-settings.js';
export * from './keys.js';
export * from './read-settings.js';
