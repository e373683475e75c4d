import type { Arguments, Locale, Phrases, ToolInfo } from '@atrium/contracts';
import { CORPUS } from './corpus/index.js';

/** What a message means: a tool by its name, or with an `@` one of the corpus's kinds of message. */
export interface Intent {
  name: string;
  /** Arguments that such a message means without saying them. */
  implied?: Arguments | undefined;
}

export interface Lesson extends Intent {
  texts: Partial<Record<Locale, string[]>>;
}

export type Declared = Pick<ToolInfo, 'name' | 'examples'> & { phrases?: Phrases[] | undefined };

export function textsOf({ texts }: Pick<Lesson, 'texts'>): string[] {
  return Object.values(texts).flat();
}

function joined(all: Lesson['texts'][]): Lesson['texts'] {
  const entries = Map.groupBy(
    all.flatMap((texts) => Object.entries(texts)),
    ([locale]) => locale,
  );
  return Object.fromEntries(
    [...entries].map(([locale, lists]) => [locale, lists.flatMap(([, list]) => list)]),
  );
}

/** All that there is to learn from: what the tools declare, and the messages that mean no tool. */
export function lessonsOf(tools: Declared[]): Lesson[] {
  const declared = tools
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, examples, phrases = [] }): Lesson[] => [
      { name, texts: joined([examples, ...phrases.flatMap((each) => (each.arguments ? [] : each.texts))]) },
      ...phrases.flatMap(({ arguments: implied, texts }) => (implied ? { name, implied, texts } : [])),
    ]);
  return [...CORPUS, ...declared].filter((lesson) => textsOf(lesson).length > 0);
}
