import type { Operation } from '@atrium/service';

export const TURN: Operation = { name: 'turn', help: 'Turns of chat', labels: ['channel', 'via'] };

export const MODEL_CALL: Operation = {
  name: 'model_call',
  help: 'Questions to a language model, with their retries',
  labels: ['model'],
  isClient: true,
};

export const SERVER_CALL: Operation = {
  name: 'server_call',
  help: 'Tool calls as the host sees them. The outcome is down if no answer came',
  labels: ['server'],
  isClient: true,
};
