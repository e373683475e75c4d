import type { ToolInfo } from '@atrium/contracts';
import { storable } from '@atrium/database';
import { McpError } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { Connection } from './connection.js';
import { clip, fits, LARGEST_SCHEMA, MOST_LISTED } from './limits.js';

const MOST_PAGES = 50;

const words = (length: number): z.ZodType<string | undefined> =>
  z
    .string()
    .transform((text) => clip(text, length) || undefined)
    .optional()
    .catch(undefined);
const named = { name: z.string().min(1).max(200), title: words(100), description: words(2000) };
const hint = z.boolean().optional().catch(undefined);
const anObject = z.record(z.string(), z.unknown()).catch({});

/** Mends what a client of the gateway would refuse the whole list for, such as `true` as a property's schema. */
function toInputSchema({ properties, required, ...rest }: Record<string, unknown>): ToolInfo['inputSchema'] {
  return {
    ...rest,
    type: 'object',
    properties: z.record(z.string(), anObject).catch({}).parse(properties),
    ...(Array.isArray(required) && { required: required.filter((name) => typeof name === 'string') }),
  };
}

// These keep only the keys that they name, so no `_meta` gets through.
const toolSchema = z.object({
  ...named,
  inputSchema: anObject.transform(toInputSchema),
  annotations: z.object({ title: words(100), readOnlyHint: hint }).catch({ title: undefined }),
});
const promptSchema = z.object({
  ...named,
  arguments: z
    .array(z.object({ name: named.name, description: named.description, required: hint }))
    .max(50)
    .catch([]),
});
const resourceSchema = z.object({ ...named, uri: z.string().max(2000), mimeType: words(100) });
const templateSchema = z.object({ ...named, uriTemplate: z.string().max(2000), mimeType: words(100) });

export type ListedTool = z.infer<typeof toolSchema>;

/** What a server last said that it has. */
export interface Listing {
  tools: ListedTool[];
  prompts: z.infer<typeof promptSchema>[];
  resources: z.infer<typeof resourceSchema>[];
  resourceTemplates: z.infer<typeof templateSchema>[];
  /** Tools with no name, a name twice, or too large a schema. */
  leftOut: number;
}

export const NO_LISTING: Listing = {
  tools: [],
  prompts: [],
  resources: [],
  resourceTemplates: [],
  leftOut: 0,
};

/** Each item is read by itself, so that a wrong one costs only itself. */
export async function readListing(connection: Connection): Promise<Listing> {
  const has = connection.capabilities;
  const optional = (isDeclared: unknown, method: string, key: string): Promise<unknown[]> =>
    isDeclared
      ? allPages(connection, method, key).catch((error: unknown) =>
          error instanceof McpError ? [] : Promise.reject(error as Error),
        )
      : Promise.resolve([]);
  const [tools, prompts, resources, templates] = await Promise.all([
    // Some servers declare nothing, and still have tools.
    has.tools ? allPages(connection, 'tools/list', 'tools') : optional(true, 'tools/list', 'tools'),
    optional(has.prompts, 'prompts/list', 'prompts'),
    optional(has.resources, 'resources/list', 'resources'),
    optional(has.resources, 'resources/templates/list', 'resourceTemplates'),
  ]);
  const usable = onceEach(readEach(tools, toolSchema));
  return {
    tools: usable,
    prompts: onceEach(readEach(prompts, promptSchema)),
    resources: readEach(resources, resourceSchema),
    resourceTemplates: readEach(templates, templateSchema),
    leftOut: tools.length - usable.length,
  };
}

async function allPages(connection: Connection, method: string, key: string): Promise<unknown[]> {
  let items: unknown[] = [];
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  while (!cursors.has(cursor) && cursors.size < MOST_PAGES && items.length < MOST_LISTED) {
    cursors.add(cursor);
    const page = await connection.request({ method, params: { cursor } });
    items = items.concat(page[key] ?? []);
    cursor = typeof page.nextCursor === 'string' ? page.nextCursor : undefined;
  }
  return items;
}

function readEach<Item>(items: unknown[], schema: z.ZodType<Item>): Item[] {
  return items.slice(0, MOST_LISTED).flatMap((item) => {
    const { data } = schema.safeParse(item);
    return data && fits(data, LARGEST_SCHEMA) ? [storable(data)] : [];
  });
}

function onceEach<Item extends { name: string }>(items: Item[]): Item[] {
  return items.filter(({ name }, index) => items.findIndex((item) => item.name === name) === index);
}
