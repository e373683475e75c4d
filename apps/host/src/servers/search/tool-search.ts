import type { ToolInfo } from '@atrium/contracts';
import { fold, type Reader } from '@atrium/language';
import { LRUCache } from 'lru-cache';
import MiniSearch from 'minisearch';
import type { Encoder } from '../../models/encoder/encoder.js';
import type { Toolset } from '../toolset.js';

export const CATALOG_SEARCH = 'catalog_search';

const LONGEST_QUERY = 600;
const LONGEST_DESCRIPTION = 1000;
/** In reciprocal rank fusion, the smaller this is, the more a first place counts. */
const DAMPING = 2;

/** How much a first place counts in each ranking. Of a tool with examples, the classifier knows most. */
const VOTES = { classifier: 2, words: 0.3, onlyWords: 1.5, meaning: 1.5 };
const FIRST_BY_WORDS = 12;
const LEAST_CHANCE = 0.001;
/** Sentences that have nothing to do with each other stay under this cosine. */
const LEAST_LIKENESS = 0.3;

type Encoding = Pick<Encoder, 'encode' | 'encodeInBackground'>;

const descriptions = new LRUCache<string, Float32Array>({ max: 5000 });

function wordsOf({ name, title }: ToolInfo): string {
  return `${name.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, ' ')} ${title === name ? '' : title}`;
}

/**
 * Finds the person's tools that fit a text. The classifier knows only tools with examples, so its ranking is joined
 * with those of names and descriptions, which are all that a plain MCP server has: by words, and by meaning.
 */
export class ToolSearch {
  private index: MiniSearch<ToolInfo> | undefined;

  constructor(
    private readonly toolset: Toolset,
    private readonly reader: Pick<Reader, 'rank'>,
    private readonly encoder: Encoding,
  ) {}

  /** The best first. */
  async find(query: string): Promise<ToolInfo[]> {
    const text =
      query.length > LONGEST_QUERY
        ? `${query.slice(0, LONGEST_QUERY / 2)} ${query.slice(-LONGEST_QUERY / 2)}`
        : query;
    const scores = new Map<ToolInfo, number>();
    const vote = (ranked: ToolInfo[], weight: number): void => {
      for (const [place, tool] of ranked.entries())
        scores.set(tool, (scores.get(tool) ?? 0) + weight / (DAMPING + place));
    };
    const likely = (await this.reader.rank(text)).filter(({ chance }) => chance >= LEAST_CHANCE);
    vote(
      likely.map(({ tool }) => tool),
      VOTES.classifier,
    );
    const byWords = (this.index ??= indexOf(this.toolset))
      .search(text)
      .flatMap(({ id }) => this.toolset.get(id as string) ?? []);
    vote(byWords, VOTES.words);
    vote(
      byWords.slice(0, FIRST_BY_WORDS).filter((tool) => !examplesOf(tool)),
      VOTES.onlyWords,
    );
    vote(await this.byMeaning(text), VOTES.meaning);
    return [...scores]
      .sort(([, a], [, b]) => b - a)
      .map(([tool]) => tool)
      .filter(({ name }) => name !== CATALOG_SEARCH);
  }

  private async byMeaning(text: string): Promise<ToolInfo[]> {
    const tools = this.toolset.inChat.filter(({ outside }) => outside);
    const asked = tools.length > 0 ? await this.encoder.encode(text) : undefined;
    if (!asked) return [];
    const found: { tool: ToolInfo; likeness: number }[] = [];
    for (const tool of tools) {
      const described = `${wordsOf(tool)}: ${tool.description.slice(0, LONGEST_DESCRIPTION)}`;
      const vector = descriptions.get(described) ?? (await this.encoder.encodeInBackground(described));
      descriptions.set(described, vector);
      found.push({
        tool,
        likeness: asked.reduce((sum, value, place) => sum + value * (vector?.[place] ?? 0), 0),
      });
    }
    return found
      .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness)
      .map(({ tool }) => tool);
  }
}

function indexOf(toolset: Toolset): MiniSearch<ToolInfo> {
  const index = new MiniSearch<ToolInfo>({
    idField: 'name',
    fields: ['title', 'description', 'examples'],
    extractField: (tool, field) =>
      ({
        title: wordsOf(tool),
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
