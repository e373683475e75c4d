import { META, type RefusalDetail } from '@atrium/contracts';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

/** For a call that was turned away before any tool saw it. */
export function invalidCall(reason: string): CallToolResult {
  const refusal: RefusalDetail = { code: 'invalid_request', status: 400, reason, nextStep: '' };
  return { isError: true, content: [{ type: 'text', text: reason }], _meta: { [META.refusal]: refusal } };
}
