import type { Arguments, ToolInfo } from '@atrium/contracts';

const ONESELF = /^(me|myself|self|i|my|caller|(current )?user|我|本人|我自己|ja|mnie)$/i;

/** Small models fill every argument. An empty one, or "me" for an employee, means what leaving it out means. */
export function withoutFiller(input: Arguments, { fields, inputSchema }: ToolInfo): Arguments {
  const required: unknown[] = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const isFiller = (name: string, value: unknown): boolean => {
    // For a plain MCP server's argument, null may be meant.
    const kind = fields[name]?.kind;
    if (!kind || required.includes(name)) return false;
    return (
      value === null ||
      value === '' ||
      (kind === 'employee' && typeof value === 'string' && ONESELF.test(value))
    );
  };
  return Object.fromEntries(Object.entries(input).filter(([name, value]) => !isFiller(name, value)));
}
