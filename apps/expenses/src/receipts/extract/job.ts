export interface ReceiptFile {
  mediaType: string;
  bytes: Uint8Array;
}

/** `text` gives a PDF's own text, and `ocr` the readings of a photo or scan, the likeliest first. `show` gives a JPEG. */
export interface Job extends ReceiptFile {
  task: 'text' | 'ocr' | 'show';
}

/** A text in which a tab parts columns. */
export interface Reading {
  text: string;
  /** Only from OCR: the words that it was unsure of. */
  unsure?: string[];
}

export interface EInvoice {
  amount?: string;
  rounding?: string;
  currency?: string;
  date?: string;
  merchant?: string;
}

export type Problem = 'too_large' | 'too_slow' | 'busy' | 'unreadable';

/** What a file that is too large has passed, where that is not its pixels. */
export interface Limit {
  of: 'memory' | 'result';
  megabytes: number;
}

export type Finding =
  | ({ kind: 'reading' } & Reading)
  | { kind: 'e-invoice'; invoice: EInvoice; text: string }
  | { kind: 'jpeg'; bytes: Uint8Array }
  | { kind: 'problem'; problem: Problem; limit?: Limit };

/** Above the 64 of a phone's full-size picture. */
export const MOST_MEGAPIXELS = 70;
