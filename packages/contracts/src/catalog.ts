import { z } from 'zod';
import { toolInfoSchema } from './host-api.js';

const catalogToolSchema = toolInfoSchema.extend({ allowed: z.boolean() });
export type CatalogTool = z.infer<typeof catalogToolSchema>;

/** `GET /api/catalog`: also the departments' tools for which the caller lacks the role. */
export const catalogSchema = z.object({ tools: z.array(catalogToolSchema) });
export type ToolCatalog = z.infer<typeof catalogSchema>;

const promptInfoSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  arguments: z
    .array(
      z.object({ name: z.string(), description: z.string().optional(), required: z.boolean().optional() }),
    )
    .optional(),
});
export type PromptInfo = z.infer<typeof promptInfoSchema>;

/** `GET /api/prompts` */
export const promptListSchema = z.object({ prompts: z.array(promptInfoSchema) });
export type PromptList = z.infer<typeof promptListSchema>;

/** `POST /api/prompts/{name}`: a message for the person to read and send. */
export const promptTextSchema = z.object({ text: z.string() });
export type PromptText = z.infer<typeof promptTextSchema>;
