// Only for a reader's own process: a small PDF can inflate to gigabytes.
import { getDocumentProxy } from 'unpdf';

export { extractImages } from 'unpdf';

export type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A run of text, in points from the top left corner of the page as it is shown. */
export interface TextPiece {
  text: string;
  x: number;
  y: number;
  width: number;
  /** 0 for a space between two runs. */
  size: number;
}

/** Pictures with more pixels than `maxImageSize` are left out. */
export function openPdf(bytes: Uint8Array, options: { maxImageSize?: number } = {}): Promise<PdfDocument> {
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, ...options });
}

/** In the order in which they are drawn. Pages count from 1. */
export async function textOn(document: PdfDocument, number: number): Promise<TextPiece[]> {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  return (await page.getTextContent()).items.flatMap((item): TextPiece[] => {
    if (!('str' in item) || item.str === '') return [];
    const [left = 0, bottom = 0] = (item.transform as number[]).slice(4);
    const [x = 0, y = 0] = viewport.convertToViewportPoint(left, bottom) as number[];
    return [{ text: item.str, x, y, width: item.width, size: item.height }];
  });
}
