const SHORTEST_FOR_ANY_SLIP = 6;
const SHORTEST_FOR_TWO_SLIPS = 9;
const CLIPPED = 4;
const LONGEST_WORD = 24;

/** Whether the words differ by at most so many insertions, deletions, replacements or swaps. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  if (a === b) return true;
  if (slips === 0) return false;
  let same = 0;
  while (a[same] === b[same]) same += 1;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(same + skipA), b.slice(same + skipB), slips - 1);
  return (
    rest(1, 1) ||
    rest(1, 0) ||
    rest(0, 1) ||
    (a[same] === b[same + 1] && a[same + 1] === b[same] && rest(2, 2))
  );
}

function withoutDoubles(word: string): string {
  return word.replace(/(.)\1+/g, '$1');
}

/** Short words have too many real neighbours ("lease", "leave"), so only the likeliest slips count for them. */
function isSlipOf(typed: string, word: string, isTaught: boolean): boolean {
  if (word.length >= SHORTEST_FOR_ANY_SLIP)
    return isWithin(typed, word, word.length >= SHORTEST_FOR_TWO_SLIPS ? 2 : 1);
  if (word.length < 4 || !isWithin(typed, word, 1)) return false;
  const swapped = typed.split('').sort().join('') === word.split('').sort().join('');
  return (
    swapped ||
    withoutDoubles(typed) === withoutDoubles(word) ||
    (isTaught && word.length === 5 && typed.length === 4)
  );
}

/** "Conf" for "conference", and "rm" or "mtg", which keep a word's ends and drop its vowels. */
function isShortFor(typed: string, word: string): boolean {
  if (/[aeiouy]/.test(typed))
    return (
      typed.length === CLIPPED &&
      /[^aeiouy]{2}$/.test(typed) &&
      word.length >= 2 * CLIPPED &&
      word.startsWith(typed)
    );
  const consonants = word.replace(/[aeiouy]/g, '');
  return (
    typed.length > 1 &&
    typed.at(-1) === word.at(-1) &&
    isWithin(typed, consonants, typed.length > 2 ? 1 : 0) &&
    typed.length <= consonants.length
  );
}

/** Finds the known word that a typo was meant to be. The first letter is trusted. */
export class Speller {
  private readonly byInitial: Map<string, string[]>;

  /** Only the `taught` words are ever abbreviated. */
  constructor(
    words: Iterable<string>,
    private readonly taught: string[],
  ) {
    this.byInitial = Map.groupBy(words, (word) => word.charAt(0));
  }

  correct(typed: string): string | undefined {
    if (typed.length > LONGEST_WORD) return undefined;
    const candidates =
      this.byInitial
        .get(typed.charAt(0))
        ?.filter((word) => isSlipOf(typed, word, this.taught.includes(word))) ?? [];
    return (
      candidates.find((word) => isWithin(typed, word, 1)) ??
      candidates[0] ??
      this.taught.find((word) => word[0] === typed[0] && isShortFor(typed, word))
    );
  }
}
