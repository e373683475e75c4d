import { randomUUID } from 'node:crypto';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { MCPAdapter } from '@langchain/mcp-adapters';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent } from 'langchain';
import { ECHO } from '../kit/tools.js';
import { serve } from '../serve.js';

// The set-up that LangChain's guides show, behind the least HTTP that a chat needs. It signs nobody in.

const { DATABASE_URL = '', MCP_URL = '', MCP_TOKEN, MODEL_URL } = process.env;
const checkpointer = PostgresSaver.fromConnString(DATABASE_URL);
await checkpointer.setup();
const adapter = new MCPAdapter({
  servers: { bench: { url: MCP_URL, headers: { authorization: `Bearer ${MCP_TOKEN}` } } },
});
const agent = createAgent({
  model: new ChatOpenAI({ model: 'bench', apiKey: 'none', configuration: { baseURL: MODEL_URL } }),
  tools: await adapter.listTools(),
  checkpointer,
});

serve(async (body, response) => {
  const { message: content } = body as { message: string };
  const { messages } = await agent.invoke(
    { messages: [{ role: 'user', content }] },
    { configurable: { thread_id: randomUUID() } },
  );
  const [result, reply] = messages.slice(-2);
  response.end(JSON.stringify({ called: result?.text.includes(ECHO.arguments.text), reply: reply?.text }));
});
