import { CALENDAR_RULES } from './calendar-rules.js';
import { CLOCK_RULES } from './clock-rules.js';
import { Cursor } from './cursor.js';
import type { Token } from './lexicon.js';
import type { Parts } from './parts.js';
import { RELATIVE_RULES } from './relative-rules.js';

/** What one rule made of the tokens from `first` up to `next`. */
export interface Piece {
  parts: Parts;
  weak: boolean;
  first: number;
  next: number;
}

const RULES = [...CALENDAR_RULES, ...RELATIVE_RULES, ...CLOCK_RULES];

function longestAt(tokens: Token[], first: number, polish: boolean): Piece | undefined {
  let longest: Piece | undefined;
  for (const rule of RULES) {
    const cursor = new Cursor(tokens, first, polish);
    const reading = rule(cursor);
    if (!reading || cursor.index <= (longest?.next ?? first)) continue;
    const { weak = false, ...parts } = reading;
    longest = { parts, weak, first, next: cursor.index };
  }
  return longest;
}

/** Reads from left to right. The longest reading wins, and among equals the earlier rule. */
export function readPieces(tokens: Token[], polish: boolean): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, { text, meaning }] of tokens.entries()) {
    const covered = index < (pieces.at(-1)?.next ?? 0);
    if (covered || (Object.keys(meaning).length === 0 && !/^\d|^[h差]$/.test(text))) continue;
    const piece = longestAt(tokens, index, polish);
    if (piece) pieces.push(piece);
  }
  return pieces;
}
