import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';

/** Control characters but the line break, and the marks that reorder the text around them. */
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu;

/** Text that someone else wrote must not move the cursor, recolour the screen or hide a line. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replaceAll('\t', ' ').replaceAll(UNSAFE, '');
}

export function isYes(answer: string): boolean {
  return /^(y|yes|t|tak|是|是的|好|确认)$/i.test(answer.trim());
}

export function oneLine(text: string): string {
  return plain(text).replaceAll(/ *\n\s*/g, ' ');
}

/** The same data, with the control characters that JSON allows written as escapes. */
export function safeJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replaceAll(UNSAFE, escape);
}

/** Lines up cells by their width on screen, where a Chinese character takes two columns. */
export function alignColumns(
  rows: string[][],
  isNumeric: (column: number) => boolean = () => false,
): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return isNumeric(column) ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

export function ruleUnder(lines: string[]): string {
  return '─'.repeat(Math.max(0, ...lines.map((line) => stringWidth(line))));
}
