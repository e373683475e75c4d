/** FNV-1a. */
export function hash(text: string, seed: number, start = 0, end = text.length): number {
  let value = Math.imul(seed ^ 0x811c9dc5, 0x1000193);
  for (let index = start; index < end; index += 1)
    value = Math.imul(value ^ text.charCodeAt(index), 0x1000193);
  return value;
}

const GRAM_SIZES = [3, 4, 5];

/** Of a word's character n-grams, in which a space marks each end. */
export function gramHashes(word: string, seed: number): number[] {
  const padded = ` ${word} `;
  const hashes: number[] = [];
  for (const size of GRAM_SIZES)
    for (let start = 0; start + size <= padded.length; start += 1)
      hashes.push(hash(padded, seed, start, start + size));
  return hashes;
}

/** Seeded, so that every replica learns the same weights. */
export function randomNumbers(seed: number = 0): () => number {
  let state = 1 + ((seed >>> 0) % 2_147_483_646);
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
