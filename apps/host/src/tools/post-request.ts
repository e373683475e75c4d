import { request as http } from 'node:http';
import { request as https } from 'node:https';
import { traceHeaders } from '@atrium/service';
import { LATEST_PROTOCOL_VERSION, McpError, type Request } from '@modelcontextprotocol/sdk/types.js';

interface Answer {
  result?: unknown;
  error?: { code: number; message: string; data?: unknown };
}

function notServed(status: number | undefined, body: string): Error {
  return Object.assign(new Error('Not served'), { status, code: /"code":"(\w+)"/.exec(body)?.[1] });
}

/** One request to a server that answers in plain JSON, at a fraction of the cost of the SDK's client and `fetch`. */
export async function postRequest(
  url: URL,
  token: string,
  request: Request,
  timeoutMs: number,
): Promise<unknown> {
  const headers = {
    accept: 'application/json, text/event-stream',
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'mcp-protocol-version': LATEST_PROTOCOL_VERSION,
    ...traceHeaders(),
  };
  const outgoing = (url.protocol === 'https:' ? https : http)(url, { method: 'POST', headers });
  const timer = setTimeout(() => outgoing.destroy(new DOMException('No answer', 'TimeoutError')), timeoutMs);
  const body = await new Promise<string>((resolve, reject) => {
    outgoing.on('error', reject).on('response', (response) => {
      const { statusCode: status } = response;
      let text = '';
      response
        .setEncoding('utf8')
        .on('error', reject)
        .on('data', (chunk: string) => (text += chunk))
        .on('end', () => (status === 200 ? resolve(text) : reject(notServed(status, text))));
    });
    outgoing.end(JSON.stringify({ jsonrpc: '2.0', id: 1, ...request }));
  }).finally(() => clearTimeout(timer));

  const { result, error } = JSON.parse(body) as Answer;
  if (error) throw new McpError(error.code, error.message, error.data);
  return result;
}
