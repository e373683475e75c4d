import { type Grey, toGrey, toSharp } from './grey.js';
import { type Layout, levelled } from './layout.js';

const MARGIN_GLYPHS = 5;
const MOST_PIXELS = 8e6;
/** From this brightness on a pixel is paper. */
const PAPER = 240;

export interface Look {
  /** In pixels. */
  glyphSize: number;
  /** Joins the dots of a dot-matrix or worn print. */
  blur?: number;
}

/** The printed part of a picture, level and in full contrast. */
export class Page {
  private constructor(
    private readonly grey: Grey,
    private readonly glyphSize: number,
    /** The height at which the print is densest. */
    private readonly middle: number,
  ) {}

  static async of(lit: Grey, { slant, glyphSize, ink, glyphs }: Layout): Promise<Page> {
    const gain = 255 / (PAPER - ink);
    const level = await toGrey(
      toSharp(lit)
        .rotate(-slant, { background: 'white' })
        .linear(gain, -gain * ink),
    );
    const places = glyphs.map(({ x, y }) => levelled({ x: x - lit.width / 2, y: y - lit.height / 2 }, slant));
    const span = (offsets: number[], length: number): [number, number] => {
      const from = Math.max(0, Math.floor(length / 2 + Math.min(...offsets) - MARGIN_GLYPHS * glyphSize));
      const to = Math.min(length, Math.ceil(length / 2 + Math.max(...offsets) + MARGIN_GLYPHS * glyphSize));
      return [from, to - from];
    };
    const heights = places.map(({ y }) => y).toSorted((a, b) => a - b);
    const [left, width] = span(
      places.map(({ x }) => x),
      level.width,
    );
    const [top, height] = span(heights, level.height);
    const middle = level.height / 2 + (heights[Math.floor(heights.length / 2)] ?? 0) - top;
    return new Page(await toGrey(toSharp(level).extract({ left, top, width, height })), glyphSize, middle);
  }

  /** A few lines, which are enough to tell whether it is upside down. */
  async sample(): Promise<Page> {
    const top = Math.max(0, Math.floor(this.middle - 6 * this.glyphSize));
    const height = Math.min(this.grey.height - top, 12 * this.glyphSize);
    const strip = toSharp(this.grey).extract({ left: 0, top, width: this.grey.width, height });
    return new Page(await toGrey(strip), this.glyphSize, this.middle - top);
  }

  png({ glyphSize, blur }: Look, turn: number): Promise<Buffer> {
    const { width, height } = this.grey;
    const scale = Math.min(glyphSize / this.glyphSize, Math.sqrt(MOST_PIXELS / (width * height)));
    return toSharp(this.grey)
      .resize({ width: Math.ceil(width * scale) })
      .rotate(turn)
      .blur(blur ?? false)
      .toColourspace('b-w')
      .png({ compressionLevel: 0 })
      .toBuffer();
  }
}
