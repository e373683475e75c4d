import { type Caller, type Problem, problemSchema } from '@atrium/contracts';
import type { StoredFile } from '@atrium/mcp-kit';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { readJson } from '../platform/http/read-json.js';
import type { ServerClient } from './server-client.js';
import { refusalCodeOf, refusalResult } from './tool-reply.js';

/** The person's quota is used up, or the disk is nearly full. */
const NO_ROOM = [429, 507];

/**
 * A server keeps its own copy of a file, so that its records are whole without the host. Gives the server's reason
 * if it has no room. The call is made even then, because only its answer settles a yes.
 */
export async function handOver(
  client: ServerClient,
  caller: Caller,
  { id, filename, bytes }: StoredFile,
): Promise<Problem | undefined> {
  const path = `files/${id}?${new URLSearchParams({ filename }).toString()}`;
  const response = await client.fetch?.(caller, path, { method: 'PUT', body: Buffer.from(bytes) });
  if (!response) return undefined;
  const problem = await readJson(response, problemSchema);
  if (problem && NO_ROOM.includes(response.status)) return problem;
  if (response.status >= 500)
    throw Object.assign(new Error('A file was not taken'), { status: response.status });
  return undefined;
}

/** A server that had no room for a file says that it knows none such. The person needs the real reason. */
export function withReason(result: CallToolResult, noRoom: Problem | undefined): CallToolResult {
  if (!noRoom || refusalCodeOf(result) !== 'unknown_file') return result;
  return refusalResult(noRoom.code, noRoom.status, noRoom.detail);
}
