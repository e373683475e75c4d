import { foldText } from '@atrium/messages';

/** Whether each word of the query is somewhere in the texts, whatever its case and accents. */
export function hasWords(texts: string[], query: string): boolean {
  const words = foldText(texts.join(' '));
  return foldText(query)
    .split(/\s+/)
    .every((term) => words.includes(term));
}
