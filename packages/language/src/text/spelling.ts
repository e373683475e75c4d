const SHORTEST_FOR_ANY_SLIP = 6;
const SHORTEST_FOR_TWO_SLIPS = 9;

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
export function isTypoOf(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  if (word.length >= SHORTEST_FOR_ANY_SLIP)
    return isWithin(typed, word, word.length >= SHORTEST_FOR_TWO_SLIPS ? 2 : 1);
  if (word.length < 4 || !isWithin(typed, word, 1)) return false;
  const swapped = typed.split('').sort().join('') === word.split('').sort().join('');
  return swapped || withoutDoubles(typed) === withoutDoubles(word);
}
