import { channel } from 'node:diagnostics_channel';
import { StartError } from '@atrium/processes';
import { z } from 'zod';

/** Gets each schema that is read with, which is how the reference of settings is written. */
export const SETTINGS_CHANNEL = 'atrium:settings';

/** Reads environment variables. Each schema's message finishes the sentence "NAME must be …". */
export function readSettings<Schema extends z.ZodType>(
  schema: Schema,
  env: NodeJS.ProcessEnv = process.env,
): z.output<Schema> {
  channel(SETTINGS_CHANNEL).publish(schema);
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const name = String(issue?.path[0]);
  // The value is left out, since it may hold a password.
  throw new StartError(`${name} must be ${given[name] === undefined ? 'set to ' : ''}${issue?.message}.`);
}

/** A setting whose text `read` turns into a value; it throws or returns undefined where the text is wrong. */
export function setting<Value>(
  expected: string,
  read: (text: string) => Value | undefined,
): z.ZodType<Value, string> {
  return z.string({ error: expected }).transform((text, context) => {
    try {
      const value = read(text);
      if (value !== undefined) return value;
    } catch {
      // Reported below, as for any other wrong text.
    }
    context.addIssue({ code: 'custom', message: expected });
    return z.NEVER;
  });
}

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  return setting(`a whole number from ${min} to ${max}`, (text) =>
    /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  );
}

export function oneOf<const Word extends string>(...words: Word[]): z.ZodType<Word, string> {
  return setting(`one of ${words.join(', ')}`, (text) => words.find((word) => word === text.toLowerCase()));
}

export const port = wholeNumber(1, 65535);

/** Without its last slash, so that a path can be appended. */
export const httpUrl = setting('an http:// or https:// address', (text) =>
  /^https?:$/.test(new URL(text).protocol) ? text.replace(/\/+$/, '') : undefined,
);
