import type { Message } from '@atrium/messages';
import { clip } from './limits.js';
import { messages } from './messages.js';

const LONGEST_QUOTE = 300;

/** An outside server's words are quoted, so that they cannot pass for the host's. Its card has all of them. */
export function quoteAnswer(server: string, text: string): Message {
  return messages.answered({ server, text: clip(text.replaceAll(/\s+/g, ' ').trim(), LONGEST_QUOTE) });
}
