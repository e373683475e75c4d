import type { z } from 'zod';

/** Undefined if there is no response, or its body does not fit the schema. */
export async function readJson<Body>(
  response: Response | undefined,
  schema: z.ZodType<Body>,
): Promise<Body | undefined> {
  return schema.safeParse(await response?.json().catch(() => undefined)).data;
}
