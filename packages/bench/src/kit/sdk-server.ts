import type { IncomingMessage, ServerResponse } from 'node:http';
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';
import { listen, serve } from '../serve.js';
import { DESCRIPTION, TOOL_NAMES } from './tools.js';

// The SDK's stateless example: a new McpServer for each request, on Express, answering with an event stream.
// Trimmed, it does without those two, which is the fastest that the pattern gets.
const isTrimmed = process.env.TRIMMED === 'true';

function newServer(): McpServer {
  const server = new McpServer({ name: 'sdk', version: '1' });
  for (const name of TOOL_NAMES) {
    server.registerTool(
      name,
      { description: DESCRIPTION, inputSchema: { text: z.string() }, outputSchema: { text: z.string() } },
      ({ text }) => ({ content: [{ type: 'text', text }], structuredContent: { text } }),
    );
  }
  return server;
}

async function handle(body: unknown, response: ServerResponse, request: IncomingMessage): Promise<void> {
  const server = newServer();
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: isTrimmed });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}

if (isTrimmed) serve(handle);
else
  listen(createMcpExpressApp().post('/mcp', (request, response) => handle(request.body, response, request)));
