import type { Arguments, ToolInfo } from '@atrium/contracts';

/** The tools that one person may use. It is shared by everyone with the same roles and language. */
export class Toolset {
  readonly all: ToolInfo[];
  /** Those that a model or the quick path may pick. */
  readonly inChat: ToolInfo[];
  private readonly byName = new Map<string, ToolInfo>();

  constructor(readonly lists: (ToolInfo[] | undefined)[]) {
    for (const tool of lists.flatMap((list) => list ?? [])) {
      if (!this.byName.has(tool.name)) this.byName.set(tool.name, tool);
    }
    this.all = [...this.byName.values()];
    this.inChat = this.all.filter((tool) => !tool.consoleOnly);
  }

  get(name: string): ToolInfo | undefined {
    return this.byName.get(name);
  }
}

export function fileArgumentOf({ fields }: ToolInfo): string | undefined {
  return Object.keys(fields).find((name) => fields[name]?.kind === 'file');
}

/** A conversation names only what changes, so a tool that replaces a whole record is told to keep the rest. */
export function keepingTheRest({ fields }: ToolInfo, given: Arguments): Arguments {
  const name = Object.keys(fields).find((each) => fields[each]?.clears);
  return name ? { ...given, [name]: given[name] || [] } : given;
}

/** The same tool, to be proposed and confirmed although it only reads. */
export function awaitingYes(tool: ToolInfo): ToolInfo {
  return tool.writes ? tool : { ...tool, writes: true };
}
