import { type Arguments, readProperty, type ToolInfo } from '@atrium/contracts';

/** The address holds the cursors of the pages before this one too, so that Previous survives a reload. */
const MOST_CURSORS = 20;

/** What does not fit its type stays text, for the server to refuse with its reason. */
function inType(written: string, type: string | undefined): unknown {
  if (type === undefined || type === 'string') return written;
  try {
    return JSON.parse(written);
  } catch {
    return written;
  }
}

/** The tool's arguments in an address. Any other parameter is ignored. */
export function argumentsIn(query: URLSearchParams, tool: ToolInfo): Arguments {
  return Object.fromEntries(
    Object.entries(tool.inputSchema.properties ?? {}).flatMap(([name, schema]) => {
      const { type, items } = readProperty(schema);
      const written = query.getAll(name).filter(Boolean);
      if (written.length === 0) return [];
      const values = written.map((each) => inType(each, type === 'array' ? readProperty(items).type : type));
      return [[name, type === 'array' ? values : values.at(-1)]];
    }),
  );
}

/** Beyond the cursors that are kept, going back leads to the first page. */
export function turnPage(query: URLSearchParams, nextCursor: string | undefined): string[] {
  const cursors = query.getAll('cursor');
  return nextCursor ? [...cursors, nextCursor].slice(-MOST_CURSORS) : cursors.slice(0, -1);
}
