import { parentPort, workerData } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

const MOST_CHARACTERS = 50_000;

interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

/** By position, since many programs draw all the labels first and their values later. A tab parts columns. */
function linesOf(pieces: Piece[]): string[] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && piece.y - row[0].y < piece.size / 2) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) =>
    row
      .toSorted((a, b) => a.x - b.x)
      .map(({ text, x, size }, index, sorted) => {
        const before = sorted[index - 1];
        const gap = before ? (x - before.x - before.width) / size : 0;
        return (gap > 1.5 ? '\t' : gap > 0.15 ? ' ' : '') + text;
      })
      .join(''),
  );
}

const pdf = await getDocumentProxy(workerData as Uint8Array, { verbosity: 0 });
// A receipt's seller and date are at its start, and its total is there or at its end.
const pages = [1, 2, pdf.numPages - 1, pdf.numPages].filter(
  (number) => number >= 1 && number <= pdf.numPages,
);
const lines: string[][] = [];
for (const number of new Set(pages)) {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const pieces = (await page.getTextContent()).items.flatMap((item): Piece[] => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [left = 0, bottom = 0] = (item.transform as number[]).slice(4);
    const [x = 0, y = 0] = viewport.convertToViewportPoint(left, bottom) as number[];
    return [{ text: item.str, x, y, width: item.width, size: item.height || 10 }];
  });
  lines.push(linesOf(pieces));
}
parentPort?.postMessage(lines.flat().join('\n').slice(0, MOST_CHARACTERS), []);
