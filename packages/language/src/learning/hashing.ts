/** FNV-1a. */
export function hash(text: string, seed: number, start = 0, end = text.length): number {
  let value = Math.imul(seed ^ 0x811c9dc5, 0x1000193);
  for (let index = start; index < end; index += 1)
    value = Math.imul(value ^ text.charCodeAt(index), 0x1000193);
  return value;
}

/** Seeded, so that every replica learns the same weights. */
export function randomNumbers(): () => number {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
