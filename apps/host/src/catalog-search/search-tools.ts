import type { ToolInfo } from '@atrium/contracts';
import { fold } from '@atrium/language';
import MiniSearch from 'minisearch';
import type { Toolset } from '../tools/toolset.js';

export const CATALOG_SEARCH = 'catalog_search';

const LONGEST_QUERY = 600;
const LONGEST_DESCRIPTION = 1000;
/** In reciprocal rank fusion, the smaller this is, the more a first place counts. */
const DAMPING = 2;

const indexes = new WeakMap<Toolset, MiniSearch<ToolInfo>>();

/**
 * The person's tools that fit a text, the best first. The matcher knows only tools with examples, so its ranking
 * is joined with a text search that also reads names and descriptions, which are all that a plain MCP server has.
 */
export function searchTools(toolset: Toolset, query: string): ToolInfo[] {
  const text =
    query.length > LONGEST_QUERY
      ? `${query.slice(0, LONGEST_QUERY / 2)} ${query.slice(-LONGEST_QUERY / 2)}`
      : query;
  const scores = new Map<ToolInfo, number>();
  const vote = (tool: ToolInfo, place: number, weight: number): unknown =>
    scores.set(tool, (scores.get(tool) ?? 0) + weight / (DAMPING + place));

  for (const [place, tool] of toolset.matcher.rank(text).entries()) vote(tool, place, 1);
  for (const [place, { id }] of indexOf(toolset).search(text).entries()) {
    const tool = toolset.get(id as string);
    if (tool) vote(tool, place, examplesOf(tool) ? 1 : 2);
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .map(([tool]) => tool)
    .filter(({ name }) => name !== CATALOG_SEARCH);
}

function indexOf(toolset: Toolset): MiniSearch<ToolInfo> {
  const known = indexes.get(toolset);
  if (known) return known;
  const index = new MiniSearch<ToolInfo>({
    idField: 'name',
    fields: ['title', 'description', 'examples'],
    extractField: (tool, field) =>
      ({
        title: `${tool.name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')} ${tool.title}`,
        description: tool.description.slice(0, LONGEST_DESCRIPTION),
        examples: examplesOf(tool),
      })[field] ?? tool.name,
    tokenize: termsOf,
    searchOptions: {
      boost: { title: 2 },
      prefix: ({ length }) => length >= 4,
      fuzzy: ({ length }) => length >= 5 && 0.2,
    },
  });
  index.addAll(toolset.inChat);
  indexes.set(toolset, index);
  return index;
}

function examplesOf({ examples }: ToolInfo): string {
  return Object.values(examples).flat().join(' ');
}

/** Words, and for Chinese, which has no spaces, each pair of characters. */
function termsOf(text: string): string[] {
  const folded = fold(text);
  const pairs = Array.from(folded.matchAll(/(?=(\p{Script=Han}{2}))/gu), ([, pair = '']) => pair);
  return [...(folded.replace(/\p{Script=Han}/gu, ' ').match(/[\p{L}\p{N}]{2,}/gu) ?? []), ...pairs];
}
