const fold = (words: string): string =>
  words.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '').replaceAll('ł', 'l');

/** Whether each word of the query is somewhere in the texts, whatever its case and accents. */
export function hasWords(texts: string[], query: string): boolean {
  const words = fold(texts.join(' '));
  return fold(query)
    .split(/\s+/)
    .every((term) => words.includes(term));
}
