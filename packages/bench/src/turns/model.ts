/** How long the model takes over a streamed answer, which it sends word by word. */
export const STREAM_MS = 2000;
export const ANSWER =
  'Hello there, and a good morning to you. Ask me about your leave, your pay, a room or an expense.';
