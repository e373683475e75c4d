/** Of one document. */
export const MOST = { characters: 1_000_000, blocks: 50_000, pages: 5000 };

export class TooLong extends Error {}
