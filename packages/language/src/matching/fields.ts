import type { FieldKind, ToolInfo } from '@atrium/contracts';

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
