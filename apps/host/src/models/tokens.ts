import type { BaseMessage } from '@langchain/core/messages';

/** Cautious: English has about four bytes to a token, and Chinese about three. */
const BYTES_PER_TOKEN = 3;
export const TOKENS_PER_MESSAGE = 8;

export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function sizeOf(messages: BaseMessage[]): number {
  const sizes = messages.map((message) => {
    const calls = 'tool_calls' in message ? JSON.stringify(message.tool_calls ?? []) : '';
    // `text` converts the content anew each time.
    const text = typeof message.content === 'string' ? message.content : message.text;
    return TOKENS_PER_MESSAGE + tokensIn(text + calls);
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}
