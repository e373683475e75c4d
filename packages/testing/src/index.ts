export * from './company.js';
export * from './host-client.js';
export * from './loopback.js';
export * from './mcp-caller.js';
export * from './scripted-model.js';
export * from './stack.js';
export * from './wait.js';
export * from './identity-provider.js';
