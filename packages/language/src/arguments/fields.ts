import type { Arguments, FieldKind, ToolInfo } from '@atrium/contracts';

export function isRequired({ inputSchema }: ToolInfo, name: string): boolean {
  return inputSchema.required?.includes(name) ?? false;
}

export function takesList({ inputSchema }: ToolInfo, name: string): boolean {
  const schema = inputSchema.properties?.[name];
  return typeof schema === 'object' && schema !== null && 'type' in schema && schema.type === 'array';
}

export function fieldsOfKind({ fields }: ToolInfo, kind: FieldKind): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.kind === kind);
}

/** The required argument that takes the id of a listed record. */
export function recordFieldOf(tool: ToolInfo): string | undefined {
  return fieldsOfKind(tool, 'record').find((name) => tool.fields[name]?.listedBy && isRequired(tool, name));
}

export function missingFrom(tool: ToolInfo, given: Arguments): string[] {
  return (tool.inputSchema.required ?? []).filter((name) => given[name] === undefined);
}

export function withFallbacks(tool: ToolInfo, given: Arguments): Arguments {
  const fallbacks = Object.entries(tool.fields).flatMap(([name, { fallback }]) =>
    fallback === undefined ? [] : [[name, fallback] as const],
  );
  return { ...Object.fromEntries(fallbacks), ...given };
}

export function only(given: Arguments, keeps: (name: string) => boolean): Arguments {
  return Object.fromEntries(Object.entries(given).filter(([name]) => keeps(name)));
}

/** The choice between the halves of a day, if the tool has one. */
export function halfFieldOf({ fields }: ToolInfo): string | undefined {
  return Object.keys(fields).find((name) =>
    fields[name]?.choices?.some(({ value }) => value === 'afternoon'),
  );
}
