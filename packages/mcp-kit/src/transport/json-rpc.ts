import type { Caller } from '@atrium/contracts';
import type { Log } from '@atrium/service';
import {
  ErrorCode,
  InitializeRequestParamsSchema,
  LATEST_PROTOCOL_VERSION,
  type Result,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import {
  CAPABILITIES,
  type Method,
  method,
  METHODS,
  type Offer,
  type RpcError,
  serverInfo,
  toRpcError,
} from './offer.js';

export const LARGEST_BATCH = 20;

const messageSchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.int()]).optional(),
  method: z.string(),
  params: z.unknown().optional(),
});

export type RpcResponse = { jsonrpc: '2.0'; id: string | number | null } & (
  { result: Result } | { error: RpcError }
);

const methods = new Map<string, Method>([
  ...Object.entries(METHODS),
  ['ping', () => ({})],
  [
    'initialize',
    method(InitializeRequestParamsSchema, (offer, _caller, { protocolVersion: wanted }) => ({
      protocolVersion: SUPPORTED_PROTOCOL_VERSIONS.includes(wanted) ? wanted : LATEST_PROTOCOL_VERSION,
      capabilities: CAPABILITIES,
      serverInfo: serverInfo(offer),
    })),
  ],
]);

export function invalidRequest(message: string): RpcResponse {
  return { jsonrpc: '2.0', id: null, error: { code: ErrorCode.InvalidRequest, message } };
}

/**
 * Answers a message of the revisions up to 2025-11-25; a notification gets no answer. Without sessions the SDK needs
 * a new server and transport for each request, which cost several times the rest of a call.
 */
export async function answer(
  offer: Offer,
  caller: Caller,
  message: unknown,
  log: Log,
): Promise<RpcResponse | undefined> {
  const request = messageSchema.safeParse(message).data;
  if (!request) return invalidRequest('This is not a JSON-RPC 2.0 request.');
  const { id, params } = request;
  if (id === undefined) return undefined;
  const run = methods.get(request.method);
  if (!run)
    return { jsonrpc: '2.0', id, error: { code: ErrorCode.MethodNotFound, message: 'Method not found' } };
  try {
    return { jsonrpc: '2.0', id, result: await run(offer, caller, params) };
  } catch (error) {
    return { jsonrpc: '2.0', id, error: toRpcError(error, caller, log) };
  }
}
