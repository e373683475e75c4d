import { foldText } from '@atrium/messages';

const WORD = /\p{Script=Han}+|[^\P{L}\p{Script=Han}]+|\p{N}+/gu;
const HAN = /^\p{Script=Han}/u;

/** The words of a name, without case or accents. */
export function nameWords(name: string): string[] {
  // Unicode gives ø no decomposition.
  return foldText(name).replaceAll('ø', 'o').match(WORD) ?? [];
}

/** The words by which a person is found. A Chinese name has no space, so either end of it counts as a word. */
export function searchWords(name: string, preferredName?: string | null): string[] {
  const words = nameWords(`${name} ${preferredName ?? ''}`).flatMap((word) => {
    if (!HAN.test(word)) return [word];
    const characters = Array.from(word);
    return characters.flatMap((_, cut) => [
      characters.slice(0, cut + 1).join(''),
      characters.slice(cut).join(''),
    ]);
  });
  return [...new Set(words)];
}
