import type { Text } from './wording.js';

/** For MCP clients, beside a tool's text or in a prompt. Atrium's own channels show the card instead. */
export type Media =
  | { mimeType: `${'image' | 'audio'}/${string}`; base64: string }
  | { uri: string; mimeType: string; text: Text };
