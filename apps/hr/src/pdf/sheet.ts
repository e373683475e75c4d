import { runsOf, type Weight } from './fonts.js';

export interface Style {
  size?: number;
  weight?: Weight;
  color?: string;
}

const MARGIN = 56;
const GAP = 24;
const LINE_HEIGHT = 1.9;
const PARAGRAPH_LINE_HEIGHT = 1.65;
/** A Chinese character keeps its punctuation, so that no line begins with a comma or ends with an opening bracket. */
const PIECES = /[（“]?(?:\p{Script=Han}|[^ （，。、；：）\p{Script=Han}]{1,24})[，。、；：）”]* ?|./gsu;
const PLAIN = { size: 10.5, weight: 400, color: '#1a1a1a' } as const;

/** Paragraphs, and rows of a label and a value, down as many pages as they need, in any mix of scripts. */
export class Sheet {
  private y = MARGIN;

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  row(label: string, value = '', given: Style = {}): void {
    const style = { ...PLAIN, ...given };
    const room = this.right - MARGIN;
    const values = this.wrap(value, room * 0.7, style);
    const widest = Math.max(...values.map((line) => this.widthOf(line, style)));
    const labels = this.wrap(label, room - (value ? widest + GAP : 0), style);
    for (let line = 0; line < Math.max(labels.length, values.length); line++) {
      this.advance(style.size * LINE_HEIGHT);
      const [left = '', right = ''] = [labels[line], values[line]];
      this.write(left, MARGIN, style);
      this.write(right, this.right - this.widthOf(right, style), style);
    }
  }

  /** Its own line breaks are kept. */
  paragraph(text: string, given: Style = {}): void {
    const style = { ...PLAIN, ...given };
    for (const line of text.split('\n').flatMap((each) => this.wrap(each, this.right - MARGIN, style))) {
      this.advance(style.size * PARAGRAPH_LINE_HEIGHT);
      this.write(line, MARGIN, style);
    }
  }

  rule(): void {
    this.advance(8);
    this.pdf.moveTo(MARGIN, this.y).lineTo(this.right, this.y).lineWidth(0.5).stroke('#b0b0b0');
  }

  advance(points: number): void {
    this.y += points;
    if (this.y <= this.pdf.page.height - MARGIN) return;
    this.pdf.addPage();
    this.y = MARGIN + points;
  }

  private get right(): number {
    return this.pdf.page.width - MARGIN;
  }

  private write(text: string, from: number, { size, weight, color }: Required<Style>): void {
    let x = from;
    for (const run of runsOf(text, weight)) {
      this.pdf.font(run.font).fontSize(size).fillColor(color);
      this.pdf.text(run.text, x, this.y, { lineBreak: false, baseline: 'alphabetic' });
      x += this.pdf.widthOfString(run.text);
    }
  }

  private widthOf(text: string, { size, weight }: Required<Style>): number {
    return runsOf(text, weight).reduce(
      (width, run) => width + this.pdf.font(run.font).fontSize(size).widthOfString(run.text),
      0,
    );
  }

  /** After a space or a Chinese character, and within a word only if it is very long. */
  private wrap(text: string, room: number, style: Required<Style>): string[] {
    const lines: string[] = [];
    let line = '';
    for (const piece of text.match(PIECES) ?? []) {
      if (line && this.widthOf(line + piece, style) > room) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    return [...lines, line];
  }
}
