import { foldText } from '@atrium/messages';
import type { Cell } from './cell.js';

const PLAIN = /^[!-~]*$/;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODES = /\u001B\[[\d;]*m/g;

/** A cell as one line of text, with accents composed and nothing invisible. */
export function cleanText(cell: Cell): string {
  const text = String(cell);
  if (PLAIN.test(text)) return text;
  return text
    .toWellFormed()
    .normalize('NFC')
    .replaceAll(COLOUR_CODES, '')
    .replaceAll(/[^\P{Cc}\s]|[\u200B\uFEFF\u00AD\p{Bidi_Control}]/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

/** The form in which headers and keywords are compared: letters and digits, with no case, accent or width. */
export function fold(text: string): string {
  return foldText(text).replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** For quoting a cell in a message. */
export function excerpt(cell: Cell): string {
  const text = cleanText(cell);
  return text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text;
}

/** Finds what a word means, however it is typed. */
export function keywords<Meaning extends string>(
  lists: Record<Meaning, string[]>,
): (text: string) => Meaning | undefined {
  const entries = Object.entries<string[]>(lists) as [Meaning, string[]][];
  const meanings = new Map(
    entries.flatMap(([meaning, list]) => list.map((word) => [fold(word) || word, meaning])),
  );
  return (text) => meanings.get(fold(text) || text.trim());
}
