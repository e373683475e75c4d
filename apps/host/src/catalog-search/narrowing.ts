import type { ToolInfo } from '@atrium/contracts';
import type { ModelSettings } from '@atrium/service';
import type { Task } from '../agent/task.js';
import { specOf, type ToolSpec } from '../models/tool-spec.js';
import { fileArgumentOf } from '../tools/toolset.js';
import { CATALOG_SEARCH, searchTools } from './search-tools.js';

/** While all tools fit in half of the window a model gets them all, which a provider can cache. */
const SHARE_FOR_ALL = 1 / 2;
const SHARE_NARROWED = 1 / 3;
const MOST_TOKENS_FOR_ALL = 20_000;
const MOST_TOKENS_NARROWED = 3900;
const MOST_TOOLS_NARROWED = 14;
const FOUND_PER_SEARCH = 4;
/** Of the message before, which a short one such as "and tomorrow?" goes on from. */
const FROM_EARLIER_MESSAGE = 2;

/** Chooses the tools that a model is shown in one turn. It may call any other that the person has. */
export class Narrowing {
  private readonly searchedFor: ToolInfo[] = [];
  private ranked: ToolInfo[] | undefined;

  constructor(private readonly task: Pick<Task, 'toolset' | 'past' | 'message' | 'attachments'>) {}

  /** What the model has searched for comes first from now on. */
  widen(query: string): void {
    this.searchedFor.unshift(...searchTools(this.task.toolset, query).slice(0, FOUND_PER_SEARCH));
  }

  /** Always in the catalog's order, so that the same tools make the same prompt. */
  toolsFor({ contextTokens, mostTools }: Pick<ModelSettings, 'contextTokens' | 'mostTools'>): ToolSpec[] {
    const { toolset } = this.task;
    const all = toolset.inChat.filter(({ name }) => name !== CATALOG_SEARCH);
    const budget = Math.min(contextTokens * SHARE_FOR_ALL, MOST_TOKENS_FOR_ALL);
    if (all.length <= mostTools && all.reduce((sum, tool) => sum + specOf(tool).tokens, 0) <= budget)
      return all.map(specOf);

    this.ranked ??= this.rank();
    const wanted = [toolset.get(CATALOG_SEARCH) ?? [], ...this.searchedFor, ...this.ranked].flat();
    const chosen = new Set<ToolInfo>();
    let room = Math.min(contextTokens * SHARE_NARROWED, MOST_TOKENS_NARROWED);
    for (const tool of wanted.flatMap((each) => [each, ...this.listsFor(each)])) {
      if (chosen.size >= Math.min(mostTools, MOST_TOOLS_NARROWED)) break;
      if (chosen.has(tool) || tool.consoleOnly || specOf(tool).tokens > room) continue;
      chosen.add(tool);
      room -= specOf(tool).tokens;
    }
    return toolset.inChat.filter((tool) => chosen.has(tool)).map(specOf);
  }

  private rank(): ToolInfo[] {
    const { toolset, past, message, attachments = [] } = this.task;
    const asked = past.turns.flatMap((turn) => turn.message ?? []);
    // After a receipt the request is the last message, or the one before a "yes".
    const [latest = '', earlier = ''] = [...asked, ...(message === undefined ? [] : [message])].toReversed();
    const [best, ...others] = searchTools(toolset, latest);
    const lastCalls = past.turns.findLast(({ record }) => record?.rounds.length)?.record?.rounds.at(-1) ?? [];
    const fromEarlier = earlier ? searchTools(toolset, earlier) : [];
    return [
      ...(attachments.length > 0 ? toolset.inChat.filter((tool) => tool.writes && fileArgumentOf(tool)) : []),
      ...(best ? [best] : []),
      ...lastCalls.slice(-FROM_EARLIER_MESSAGE).flatMap(({ tool }) => toolset.get(tool) ?? []),
      ...others.slice(0, 1),
      ...fromEarlier.slice(0, FROM_EARLIER_MESSAGE),
      ...others,
      ...fromEarlier,
    ];
  }

  /** A tool that takes a record's id is of no use without the one that lists those records. */
  private listsFor({ fields }: ToolInfo): ToolInfo[] {
    return Object.values(fields).flatMap(({ listedBy }) => this.task.toolset.get(listedBy ?? '') ?? []);
  }
}
