import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';
import { serve } from '../serve.js';
import { DESCRIPTION, TOOL_NAMES } from './tools.js';

// The SDK's stateless example: a new McpServer for each request. That example adds Express and answers with
// an event stream; both are left out here, so that neither counts against it.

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

serve(async (body, response, request) => {
  const server = newServer();
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
});
