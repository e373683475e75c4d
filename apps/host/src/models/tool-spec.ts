import { createHash } from 'node:crypto';
import type { FieldKind, ToolInfo } from '@atrium/contracts';
import { portableSchema, type Schema } from './portable-schema.js';
import { tokensIn } from './tokens.js';

/** A tool as any model can be given it. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: Schema;
  kinds: Record<string, FieldKind>;
  tokens: number;
}

/** LangChain's agent takes a call to `extract-…` for its own structured answer, and would not run it. */
const PORTABLE_NAME = /^(?!extract-)[A-Za-z_][\w-]{0,63}$/;
/** Azure takes no more. */
const LONGEST_DESCRIPTION = 1024;
/** Said in words, since providers disagree about patterns. */
const FORMATS: Partial<Record<FieldKind, string>> = {
  date: 'YYYY-MM-DD',
  dateTime: 'YYYY-MM-DDTHH:mm',
  time: 'HH:mm',
  month: 'YYYY-MM',
};

const specs = new WeakMap<ToolInfo, ToolSpec>();

/** MCP allows names that providers refuse. The hash keeps `a.b` apart from `a_b`. */
export function portableName(name: string): string {
  if (PORTABLE_NAME.test(name)) return name;
  const stem = name.replace(/[^\w-]/g, '_').replace(/^(?![A-Za-z_])|^(?=extract-)/, '_');
  return `${stem.slice(0, 55)}_${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

export function specOf(tool: ToolInfo): ToolSpec {
  const spec = specs.get(tool) ?? toSpec(tool);
  specs.set(tool, spec);
  return spec;
}

export function asFunction({ name, description, parameters }: Omit<ToolSpec, 'kinds' | 'tokens'>): {
  type: 'function';
  function: Record<string, unknown>;
} {
  return { type: 'function', function: { name, description, parameters } };
}

function toSpec(tool: ToolInfo): ToolSpec {
  const kinds = Object.fromEntries(Object.entries(tool.fields).map(([name, { kind }]) => [name, kind]));
  const parameters = portableSchema(tool.inputSchema);
  for (const [name, property] of Object.entries(parameters.properties ?? {})) {
    const format = FORMATS[kinds[name] ?? 'text'];
    if (format && !property.description?.includes(format))
      property.description = `${property.description ?? ''} (${format})`.trim();
  }
  const spec = {
    name: portableName(tool.name),
    description: (tool.description || tool.title).slice(0, LONGEST_DESCRIPTION).toWellFormed(),
    parameters,
  };
  return specFrom(spec, kinds);
}

export function specFrom(
  definition: Omit<ToolSpec, 'kinds' | 'tokens'>,
  kinds: ToolSpec['kinds'] = {},
): ToolSpec {
  return { ...definition, kinds, tokens: tokensIn(JSON.stringify(asFunction(definition))) };
}
