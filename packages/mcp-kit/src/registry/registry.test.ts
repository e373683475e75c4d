import { Injectable, Module } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { z } from 'zod';
import { defineTool, Tool } from '../authoring/tool.js';
import { Registry } from './registry.js';

const valid = {
  name: 'a_tool',
  title: () => 'A tool',
  description: 'A tool.',
  permission: 'signed-in',
  effect: 'read',
  input: z.object({}),
  output: z.object({}),
  present: () => ({ text: '', card: { title: '', blocks: [] } }),
};

async function registryWith(changes: object) {
  @Injectable()
  class Tools {
    @Tool({ ...valid, name: 'other' } as never)
    other() {}

    @Tool({ ...valid, ...changes } as never)
    changed() {}
  }
  @Module({ imports: [DiscoveryModule], providers: [Registry, Tools] })
  class Root {}

  const app = await NestFactory.createApplicationContext(Root, { logger: false, abortOnError: false });
  return app.get(Registry);
}

it('holds the decorated methods in a stable order', async () => {
  expect([...(await registryWith({})).tools.keys()]).toEqual(['a_tool', 'other']);
});

it.each([
  [{ permission: undefined }, 'declares no permission'],
  [{ permission: [] }, 'declares no permission'],
  [{ name: 'other' }, 'defined twice'],
  [{ name: 'not portable' }, 'snake_case'],
  [{ private: true, effect: 'add' }, 'must be a read'],
])('fails at start-up on %j', async (changes, reason) => {
  await expect(registryWith(changes)).rejects.toThrow(reason);
});

describe('a tool that is listed as a provider', () => {
  @Injectable()
  class Greeter {
    greet = (name: string) => `Hello ${name}`;
  }
  const greeting = defineTool({
    ...valid,
    inject: { greeter: Greeter },
    run: ({ name }, _context, { greeter }) => ({ text: greeter.greet(name) }),
  } as never);

  async function registryOf(...providers) {
    @Module({ imports: [DiscoveryModule], providers: [Registry, ...providers] })
    class Root {}
    const app = await NestFactory.createApplicationContext(Root, { logger: false, abortOnError: false });
    return app.get(Registry);
  }

  it('gets its services by name', async () => {
    const { tools } = await registryOf(greeting, Greeter);
    expect(tools.get('a_tool')?.handle({ name: 'Ola' }, {} as never)).toEqual({ text: 'Hello Ola' });
  });

  it('fails at start-up without a service or a handler', async () => {
    await expect(registryOf(greeting)).rejects.toThrow('Greeter');
    await expect(registryOf(defineTool(valid as never))).rejects.toThrow('needs `run`');
  });
});
