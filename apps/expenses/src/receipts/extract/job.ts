export interface ReceiptFile {
  mediaType: string;
  bytes: Uint8Array;
}

/** `read` gives a file's readings, the likeliest first. `show` gives it as a JPEG. */
export interface Job extends ReceiptFile {
  task: 'read' | 'show';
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

export type Problem = 'too_large' | 'too_slow' | 'unreadable';

export type Finding =
  | ({ kind: 'reading' } & Reading)
  | { kind: 'e-invoice'; invoice: EInvoice; text: string }
  | { kind: 'jpeg'; bytes: Uint8Array }
  | { kind: 'problem'; problem: Problem };

/** Above the 64 of a phone's full-size picture. */
export const MOST_MEGAPIXELS = 70;
