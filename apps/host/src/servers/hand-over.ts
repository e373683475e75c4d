import { type Caller, META, type Problem, problemSchema, refusalSchema } from '@atrium/contracts';
import type { StoredFile } from '@atrium/mcp-kit';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Link } from './link.js';

/** The person's quota is used up, or the disk is nearly full. */
const NO_ROOM = [429, 507];

/**
 * A server keeps its own copy of a file, so that its records are whole without the host. Gives the server's reason
 * if it has no room. The call is made even then, because only its answer settles a yes.
 */
export async function handOver(
  link: Link,
  caller: Caller,
  { id, filename, bytes }: StoredFile,
): Promise<Problem | undefined> {
  const path = `files/${id}?${new URLSearchParams({ filename }).toString()}`;
  const response = await link.fetch?.(caller, path, { method: 'PUT', body: Buffer.from(bytes) });
  if (!response) return undefined;
  const problem = problemSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (problem && NO_ROOM.includes(response.status)) return problem;
  if (response.status >= 500)
    throw Object.assign(new Error('A file was not taken'), { status: response.status });
  return undefined;
}

/** A server that had no room for a file says that it knows none such. The person needs the real reason. */
export function withReason(result: CallToolResult, noRoom: Problem | undefined): CallToolResult {
  if (!noRoom || refusalSchema.safeParse(result._meta?.[META.refusal]).data?.code !== 'unknown_file')
    return result;
  const { code, status, detail } = noRoom;
  return {
    isError: true,
    content: [{ type: 'text', text: detail }],
    _meta: { [META.refusal]: refusalSchema.parse({ code, status, reason: detail, nextStep: '' }) },
  };
}
