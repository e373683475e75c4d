import { openPdf, textOn } from '@atrium/readers/pdf';
import type { Block } from '../passages.js';
import { MOST, TooLong } from './limits.js';

interface Line {
  text: string;
  size: number;
  /** From the top of the page. */
  y: number;
  page: number;
}

const HEADING_SIZE = 1.12;
const LONGEST_HEADING = 150;
const PARAGRAPH_GAP = 1.7;
const PAGE_NUMBER = /^\W*(?:page|strona|第)?\s*\d+\s*页?(?:\s*(?:of|z|\/)\s*\d+)?\W*$/i;

async function linesOf(bytes: Uint8Array): Promise<Line[]> {
  const pdf = await openPdf(bytes);
  if (pdf.numPages > MOST.pages) throw new TooLong();
  const lines: Line[] = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const own: Line[] = [];
    for (const { text, y, size: exactSize } of await textOn(pdf, page)) {
      const [size, last] = [Math.round(exactSize), own.at(-1)];
      if (last && Math.abs(last.y - y) < Math.max(size, last.size) / 2) {
        last.text += text;
        last.size = Math.max(last.size, size);
      } else own.push({ text, size, y, page });
    }
    const isPageNumber = ({ text }: Line, index: number): boolean =>
      (index === 0 || index === own.length - 1) && text.length < 30 && PAGE_NUMBER.test(text);
    lines.push(...own.filter((line, index) => line.text.trim() && !isPageNumber(line, index)));
  }
  return lines;
}

/** A PDF has no headings, so short lines in larger type than most of the text stand for them. */
export async function pdfBlocks(bytes: Uint8Array): Promise<Block[]> {
  const lines = await linesOf(bytes);
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  const [usual = 0] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? [];
  const headingSizes = [...lengths.keys()]
    .filter((size) => size >= usual * HEADING_SIZE)
    .sort((a, b) => b - a);

  const blocks: Block[] = [];
  for (const [index, { text, size, y, page }] of lines.entries()) {
    const [before, open] = [lines[index - 1], blocks.at(-1)];
    const level = (text.length <= LONGEST_HEADING && headingSizes.indexOf(size) + 1) || undefined;
    const continues = before?.page === page && before.size === size && y - before.y < size * PARAGRAPH_GAP;
    if (open && continues) open.text += /^\p{Script=Han}/u.test(text) ? text : ` ${text}`;
    else blocks.push({ text, level, page });
  }
  return blocks;
}
