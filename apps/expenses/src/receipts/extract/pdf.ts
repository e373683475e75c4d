import { extractImages, openPdf, type PdfDocument, textOn, type TextPiece } from '@atrium/readers/pdf';
import type { Sharp } from 'sharp';
import { readEInvoice } from './e-invoice.js';
import { type EInvoice, MOST_MEGAPIXELS } from './job.js';

const MOST_CHARACTERS = 50_000;
/** Of its page. A picture that covers less is a logo. */
const SCAN_SHARE = 0.1;
const SCAN_SIDE = 4000;

/** By position, since many programs draw all the labels first and their values later. A tab parts columns. */
function linesOf(pieces: TextPiece[]): string[] {
  const rows: TextPiece[][] = [];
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

export class Pdf {
  private constructor(private readonly document: PdfDocument) {}

  static async open(bytes: Uint8Array): Promise<Pdf> {
    return new Pdf(await openPdf(bytes, { maxImageSize: MOST_MEGAPIXELS * 1e6 }));
  }

  async eInvoice(): Promise<EInvoice | undefined> {
    for (const [id, { filename }] of (await this.document.getAttachments()) ?? []) {
      const content = /\.xml$/i.test(filename) && (await this.document.getAttachmentContent(id));
      const invoice = content && readEInvoice(new TextDecoder().decode(content));
      if (invoice) return invoice;
    }
    return undefined;
  }

  async text(): Promise<string> {
    const lines: string[][] = [];
    for (const number of this.ends(2)) {
      const pieces = (await textOn(this.document, number)).filter(({ text }) => text.trim());
      lines.push(linesOf(pieces.map((piece) => ({ ...piece, size: piece.size || 10 }))));
    }
    return lines.flat().join('\n').slice(0, MOST_CHARACTERS);
  }

  /** The scans of the first and the last page, one above the other. */
  async scan(): Promise<Sharp | undefined> {
    const pages: Buffer[] = [];
    for (const number of this.ends(1)) {
      const page = await this.scanOf(number);
      if (page) pages.push(page);
    }
    if (pages.length === 0) return undefined;
    const { default: sharp } = await import('sharp');
    if (pages.length === 1) return sharp(pages[0]);
    // sharp cannot tell the size of pictures that are still to be joined.
    return sharp(
      await sharp(pages, { join: { background: 'white' } })
        .png({ compressionLevel: 0 })
        .toBuffer(),
    );
  }

  /** A page's picture with the most pixels: of a scan in layers, that is the print. */
  private async scanOf(number: number): Promise<Buffer | undefined> {
    const { view, rotate } = await this.document.getPage(number);
    const [left = 0, bottom = 0, right = 0, top = 0] = view;
    const [image] = (await extractImages(this.document, number))
      .filter(({ bounds }) => bounds.width * bounds.height > SCAN_SHARE * (right - left) * (top - bottom))
      .toSorted((a, b) => b.width * b.height - a.width * a.height);
    if (!image) return undefined;
    const { default: sharp } = await import('sharp');
    const { data, width, height } = image;
    return sharp(data, { raw: { width, height, channels: 4 } })
      .flatten({ background: 'white' })
      .rotate(rotate)
      .resize({ width: SCAN_SIDE, height: SCAN_SIDE, fit: 'inside', withoutEnlargement: true })
      .png({ compressionLevel: 0 })
      .toBuffer();
  }

  /** A receipt's seller and date are at its start, and its total is there or at its end. */
  private ends(count: number): number[] {
    const pages = Array.from({ length: this.document.numPages }, (_, index) => index + 1);
    return [...new Set([...pages.slice(0, count), ...pages.slice(-count)])];
  }
}
