/** Splits comma-separated lists into their entries. */
export function list(...lists: string[]): string[] {
  return lists.flatMap((entries) => entries.split(/,\s+/).map((entry) => entry.trim())).filter(Boolean);
}

/** A pattern for any entry of comma-separated lists, the longest first. Entries may hold pattern syntax. */
export function anyOf(...lists: string[]): string {
  return `(?:${list(...lists)
    .sort((a, b) => b.length - a.length)
    .join('|')})`;
}

/** Word edges in folded text. Unlike `\b`, they never get in the way of Chinese, which has no spaces. */
export const WORD_START = '(?:(?<![a-z])|(?![a-z]))';
export const WORD_END = '(?:(?![a-z])|(?<![a-z]))';

/** Finds the pattern as whole words. */
export function wholeWords(pattern: string, flags = ''): RegExp {
  return new RegExp(`${WORD_START}(?:${pattern})${WORD_END}`, flags);
}

/** Finds the pattern as the first words of a text. */
export function firstWords(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})${WORD_END}`);
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function spellings(entry: string): string[] {
  const group = /\(([^()]*)\)/.exec(entry);
  if (!group) return [entry];
  return (group[1] ?? '').split('|').flatMap((option) => spellings(entry.replace(group[0], option)));
}

/** Spells out a list whose entries hold alternatives: `srod(a|y|e), sr` gives four words. */
export function spellOut(...lists: string[]): string[] {
  return list(...lists).flatMap(spellings);
}
