import type { Arguments } from '@atrium/contracts';
import type { CallContext } from '../authoring/context.js';
import type { ToolDefinition } from '../authoring/tool.js';
import { parseArguments, refuseUnknown } from './parse-arguments.js';

const withValues = (given: Arguments): Arguments =>
  Object.fromEntries(Object.entries(given).filter(([, value]) => (value ?? '') !== ''));

/** The handler's input. With `clear`, a tool that replaces a record gets the stored value of all that was left out. */
export async function readInput(
  definition: ToolDefinition,
  given: Arguments,
  context: CallContext,
): Promise<{ input: Arguments; before?: Arguments }> {
  const { input: schema } = definition;
  const { locale } = context.caller;
  if (!definition.stored) return { input: parseArguments(schema, given, locale) };

  const partial = parseArguments(schema.partial(), given, locale);
  const before = await definition.stored(partial, context);
  const clear = partial.clear as string[] | undefined;
  refuseUnknown(schema, Object.fromEntries((clear ?? []).map((name) => [name, null])));
  const kept = clear ? Object.entries(before ?? {}).filter(([name]) => !clear.includes(name)) : [];
  const { clear: _clear, ...whole } = { ...Object.fromEntries(kept), ...withValues(given) };
  return { input: parseArguments(schema, whole, locale), before };
}

/** The arguments that put a replaced record back. Its version has moved on. */
export function restoring(before: Arguments, input: Arguments): Arguments {
  return withValues({ ...input, ...before, version: undefined });
}
