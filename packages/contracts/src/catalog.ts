import { z } from 'zod';
import { followUpSchema } from './card.js';
import { readProperty } from './form-fields.js';
import { type ToolInfo, toolInfoSchema } from './host-api.js';

const catalogToolSchema = toolInfoSchema.extend({ allowed: z.boolean() });
export type CatalogTool = z.infer<typeof catalogToolSchema>;

/** `GET /api/catalog`: also the departments' tools for which the caller lacks the role. */
export const catalogSchema = z.object({ tools: z.array(catalogToolSchema) });
export type ToolCatalog = z.infer<typeof catalogSchema>;

export interface ArgumentInfo {
  name: string;
  required: boolean;
  /** Its values, its kind of field, or its JSON type. */
  type: string;
  label: string | undefined;
  description: string;
}

const describedSchema = z.object({ description: z.string() });

/** Every argument, also those that a form hides. */
export function argumentsOf({ inputSchema, fields }: ToolInfo): ArgumentInfo[] {
  return Object.entries(inputSchema.properties ?? {}).map(([name, schema]) => {
    const property = readProperty(schema);
    const isList = property.type === 'array';
    const item = isList ? readProperty(property.items) : property;
    const kind = fields[name]?.kind;
    const isTelling =
      kind !== undefined && !isList && !['text', 'summary', 'choice', 'paging', 'flag'].includes(kind);
    const type =
      item.enum?.map((value) => JSON.stringify(value)).join(' | ') ??
      (isTelling ? kind : (item.type ?? 'JSON'));
    return {
      name,
      required: inputSchema.required?.includes(name) === true && property.default === undefined,
      type: isList ? `[${type}]` : type,
      label: fields[name]?.label,
      description: describedSchema.safeParse(schema).data?.description ?? '',
    };
  });
}

const promptInfoSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  arguments: z
    .array(
      z.object({ name: z.string(), description: z.string().optional(), required: z.boolean().optional() }),
    )
    .optional(),
  isCommand: z.boolean().optional().describe('The message `/name`, with any arguments after it, runs it'),
});
export type PromptInfo = z.infer<typeof promptInfoSchema>;

/** `GET /api/prompts` */
export const promptListSchema = z.object({ prompts: z.array(promptInfoSchema) });
export type PromptList = z.infer<typeof promptListSchema>;

/** `POST /api/prompts/{name}`: a message for the person to read and send. */
export const promptTextSchema = z.object({ text: z.string() });
export type PromptText = z.infer<typeof promptTextSchema>;

export const promptReadsSchema = z.array(followUpSchema.pick({ tool: true, arguments: true })).max(10);
export type PromptReads = z.infer<typeof promptReadsSchema>;
