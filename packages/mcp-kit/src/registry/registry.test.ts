import 'reflect-metadata';
import { Injectable, Module } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { z } from 'zod';
import { Tool } from '../authoring/tool.js';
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
