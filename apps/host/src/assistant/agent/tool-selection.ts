import type { ToolInfo } from '@atrium/contracts';
import type { ModelSettings } from '@atrium/service';
import { specOf, type ToolSpec } from '../../models/tool-spec.js';
import { fileArgumentOf, type Toolset } from '../../servers/toolset.js';
import { CATALOG_SEARCH, type ToolSearch } from '../../servers/search/tool-search.js';
import { callsIn, type Past } from '../turn/past.js';

type Limits = Pick<ModelSettings, 'contextTokens' | 'mostTools'>;

interface SelectionRequest {
  toolset: Toolset;
  past: Past;
  message?: string;
  attachments?: unknown[];
}

/** In the cautious tokens of `tokensIn`, of which a provider counts about three in four. */
const CORE = { tokens: 2700, tools: 12 };
const FOR_MESSAGE = { tokens: 1400, tools: 6 };
/** For a model or a toolset with no core. */
const WITHOUT_CORE = { tokens: 3900, tools: 13 };
const ROOMY: Limits = { contextTokens: 16_000, mostTools: 24 };
/** The agent's own tools, and the search. */
const RESERVED_TOOLS = 4;
const MOST_LOADABLE = 120;
/** Of the message before, which a short one such as "and tomorrow?" goes on from. */
const FROM_EARLIER_MESSAGE = 2;

const cores = new WeakMap<Toolset, ToolInfo[]>();
const sizeOf = (tools: Iterable<ToolInfo>): number =>
  [...tools].reduce((sum, tool) => sum + specOf(tool).tokens, 0);

/** A small model gets a few tools that fit the message, and nothing else to read. */
export function isRoomy({ contextTokens, mostTools }: Limits): boolean {
  return contextTokens >= ROOMY.contextTokens && mostTools >= ROOMY.mostTools;
}

function fill(wanted: ToolInfo[], room: { tokens: number; tools: number }): ToolInfo[] {
  const chosen: ToolInfo[] = [];
  for (const tool of new Set(wanted))
    if (chosen.length < room.tools && sizeOf([...chosen, tool]) <= room.tokens) chosen.push(tool);
  return chosen;
}

/** The most asked-for tools, as their servers tell by `featured` and by the number of examples. */
function coreOf(toolset: Toolset): ToolInfo[] {
  const known = cores.get(toolset);
  if (known) return known;
  const weightOf = ({ examples }: ToolInfo): number => Object.values(examples).flat().length;
  const wanted = toolset.inChat
    .filter((tool) => weightOf(tool) > 0)
    .toSorted(
      (a, b) => Number(b.featured ?? false) - Number(a.featured ?? false) || weightOf(b) - weightOf(a),
    );
  const core = fill(wanted, CORE);
  cores.set(toolset, core);
  return core;
}

/** The tools whose names a model is told, so that it can load them. Any beyond these it must search for. */
export function loadableIn(toolset: Toolset): ToolInfo[] {
  const core = coreOf(toolset);
  return toolset.inChat
    .filter((tool) => !core.includes(tool) && tool.name !== CATALOG_SEARCH)
    .toSorted((a, b) => Number(a.outside ?? false) - Number(b.outside ?? false))
    .slice(0, MOST_LOADABLE);
}

async function rank(
  { toolset, past, message, attachments = [] }: SelectionRequest,
  search: ToolSearch,
): Promise<ToolInfo[]> {
  const asked = past.turns.flatMap((turn) => turn.message ?? []);
  // After a receipt the request is the last message, or the one before a "yes".
  const [latest = '', earlier = ''] = [...asked, ...(message === undefined ? [] : [message])].toReversed();
  const [best, second, ...others] = await search.find(latest);
  const fromEarlier = earlier ? await search.find(earlier) : [];
  // "Undo that" and "move it" name no tool, but the last receipt's buttons do.
  const offered = past.actions.at(-1)?.receipt?.card.followUps ?? [];
  const justUsed = [...callsIn(past.turns).slice(-FROM_EARLIER_MESSAGE), ...offered];
  return [
    attachments.length > 0 ? toolset.inChat.filter((tool) => tool.writes && fileArgumentOf(tool)) : [],
    best ?? [],
    justUsed.flatMap(({ tool }) => toolset.get(tool) ?? []),
    second ?? [],
    fromEarlier.slice(0, FROM_EARLIER_MESSAGE),
    others,
    fromEarlier,
  ].flat();
}

/** Chooses the tools that a model is shown in one turn. It may call any other that the person has. */
export class ToolSelection {
  private readonly loaded: ToolInfo[] = [];

  private constructor(
    private readonly request: SelectionRequest,
    private readonly ranked: ToolInfo[],
  ) {}

  static async of(request: SelectionRequest, search: ToolSearch): Promise<ToolSelection> {
    return new ToolSelection(request, await rank(request, search));
  }

  /** Gives the names that were tools of the person's. */
  load(names: string[]): string[] {
    const { inChat } = this.request.toolset;
    const found = names.flatMap(
      (name) => inChat.find((tool) => [tool.name, specOf(tool).name].includes(name)) ?? [],
    );
    this.loaded.unshift(...found);
    return found.map((tool) => specOf(tool).name);
  }

  /** First what is the same for every message, which a provider can cache, and last what the model has loaded. */
  toolsFor(limits: Limits): ToolSpec[] {
    const { toolset } = this.request;
    const { contextTokens, mostTools } = limits;
    const roomy = isRoomy(limits);
    const slots = mostTools - (roomy ? RESERVED_TOOLS : 1);
    const budget = Math.min(contextTokens / 3, WITHOUT_CORE.tokens);
    const all = toolset.inChat.filter(({ name }) => name !== CATALOG_SEARCH);
    if (all.length <= slots + 1 && sizeOf(all) <= budget) return all.map(specOf);

    const fixed = [toolset.get(CATALOG_SEARCH) ?? [], roomy ? coreOf(toolset) : []].flat();
    const others = (tools: ToolInfo[]): ToolInfo[] =>
      tools.filter((tool) => !fixed.includes(tool) && all.includes(tool));
    const left = { tokens: budget - sizeOf(fixed), tools: WITHOUT_CORE.tools + 1 - fixed.length };
    const room = roomy
      ? { tokens: Math.max(left.tokens, FOR_MESSAGE.tokens), tools: Math.max(left.tools, FOR_MESSAGE.tools) }
      : left;
    const matching = fill(others(this.withLists(this.ranked.slice(0, WITHOUT_CORE.tools))), room);
    const chosen = fill([...others(this.withLists(this.loaded)), ...matching], {
      tokens: contextTokens / 2 - sizeOf(fixed),
      tools: slots + 1 - fixed.length,
    });
    const inOrder = all.filter((tool) => matching.includes(tool) && chosen.includes(tool));
    return [...new Set([...fixed, ...inOrder, ...chosen.toReversed()])].map(specOf);
  }

  /** A tool that takes a record's id is of no use without the one that lists those records. */
  private withLists(tools: ToolInfo[]): ToolInfo[] {
    const { toolset } = this.request;
    return tools.flatMap((tool) => [
      tool,
      ...Object.values(tool.fields).flatMap(({ listedBy }) => toolset.get(listedBy ?? '') ?? []),
    ]);
  }
}
