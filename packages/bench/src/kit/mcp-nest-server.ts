import 'reflect-metadata';
import { announceReady, LOOPBACK, stopOnRequest } from '@atrium/processes';
import { Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Payload } from '@nestjs/microservices';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { McpController, McpStrategy, StreamableHttpTransport, Tool } from '@rekog/mcp-nest';
import { z } from 'zod';
import { DESCRIPTION, type Said, TOOL_NAMES } from './tools.js';

const said = z.object({ text: z.string() });

function echoTool(name: string): Type {
  @McpController()
  class Echo {
    @Tool({ name, description: DESCRIPTION, parameters: said, outputSchema: said })
    echo(@Payload() { text }: Said): object {
      return { content: [{ type: 'text', text }], structuredContent: { text } };
    }
  }
  return Echo;
}

@Module({ controllers: TOOL_NAMES.map(echoTool) })
class BenchModule {}

stopOnRequest(async () => undefined);
const transports = [new StreamableHttpTransport({ statefulMode: false, enableJsonResponse: true })];
const strategy = new McpStrategy({ name: 'mcp-nest', version: '1', transports });
const app = await NestFactory.create(BenchModule, new FastifyAdapter(), { logger: false });
strategy.setHttpAdapter(app.getHttpAdapter());
app.connectMicroservice({ strategy });
await app.startAllMicroservices();
await app.listen(Number(process.env.PORT), LOOPBACK);
announceReady();
