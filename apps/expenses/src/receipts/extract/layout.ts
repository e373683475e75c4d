import type { Grey } from './grey.js';

/** A connected patch of ink: its centre, its sides, the longer of them, and its darkest pixel. */
interface Glyph {
  x: number;
  y: number;
  width: number;
  height: number;
  size: number;
  darkest: number;
}

export interface Layout {
  /** In degrees clockwise. The print may also be upside down. */
  slant: number;
  glyphSize: number;
  /** How dark the print is, from 0 for black. */
  ink: number;
  glyphs: Glyph[];
}

/** Faded thermal print is darker than this, and the grain of paper is lighter. */
const INK_BELOW = 195;
const SMALLEST_GLYPH = 6;
const FEWEST_GLYPHS = 8;
const MOST_GLYPHS = 6000;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

function patchesOf({ data, width, height }: Grey): Glyph[] {
  const unseen = Uint8Array.from(data);
  const patches: Glyph[] = [];
  for (let start = 0; start < unseen.length; start++) {
    if ((unseen[start] ?? 255) >= INK_BELOW) continue;
    let [left, right, top, bottom, darkest] = [width, 0, height, 0, 255];
    const open = [start];
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      const value = unseen[at] ?? 255;
      if (value >= INK_BELOW) continue;
      unseen[at] = 255;
      const x = at % width;
      const y = (at - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      darkest = Math.min(darkest, value);
      open.push(at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at);
    }
    const size = Math.max(right - left, bottom - top) + 1;
    const breadth = Math.min(right - left, bottom - top) + 1;
    if (size >= SMALLEST_GLYPH && size < 4 * breadth)
      patches.push({
        x: (left + right) / 2,
        y: (top + bottom) / 2,
        width: right - left + 1,
        height: bottom - top + 1,
        size,
        darkest,
      });
  }
  return patches;
}

/** The patches that have a like one beside them, as letters do and specks do not, with the direction to it. */
function lettersAmong(patches: Glyph[]): (Glyph & { direction: number })[] {
  return patches.flatMap((patch) => {
    let nearest: Glyph | undefined;
    let distance = (1.5 * patch.size) ** 2;
    for (const other of patches) {
      const away = (other.x - patch.x) ** 2 + (other.y - patch.y) ** 2;
      if (away > 0 && away < distance && other.size < 1.5 * patch.size && patch.size < 1.5 * other.size)
        [nearest, distance] = [other, away];
    }
    if (!nearest) return [];
    return { ...patch, direction: (Math.atan2(nearest.y - patch.y, nearest.x - patch.x) * 180) / Math.PI };
  });
}

/** Where a point lies once the picture is turned back by `slant`, about its origin. */
export function levelled({ x, y }: { x: number; y: number }, slant: number): { x: number; y: number } {
  const [sin, cos] = [Math.sin((slant * Math.PI) / 180), Math.cos((slant * Math.PI) / 180)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

function best(from: number, to: number, step: number, score: (angle: number) => number): number {
  const angles = Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
  const scores = angles.map(score);
  return angles[scores.indexOf(Math.max(...scores))] ?? from;
}

/** How large the print is and which way its lines run. Undefined for a picture with no print. */
export function layoutOf(grey: Grey): Layout | undefined {
  const patches = patchesOf(grey)
    .toSorted((a, b) => a.darkest - b.darkest)
    .slice(0, MOST_GLYPHS);
  const letters = lettersAmong(patches);
  // The grain of a table makes many patches too, but they are paler than print.
  const darkest = letters[Math.min(30, Math.floor(letters.length / 4))]?.darkest ?? 0;
  const glyphs = letters.filter((letter) => letter.darkest < darkest + 0.6 * (INK_BELOW - darkest));
  if (glyphs.length < FEWEST_GLYPHS) return undefined;

  // A letter's nearest neighbour is mostly on its line, and at the exact slant the letters fall into the fewest rows.
  const roughly = best(-45, 130, 5, (angle) =>
    glyphs.reduce((sum, { direction }) => sum + Math.cos(((direction - angle) * Math.PI) / 180) ** 16, 0),
  );
  // Across the line, since the letters of a coarse scan run together along it.
  const sizes = glyphs.map(({ width, height }) => (roughly > 45 ? width : height));
  const middling = median(sizes);
  const glyphSize = median(sizes.filter((size) => size >= middling));
  const slant = best(roughly - 10, roughly + 10, 0.25, (angle) => {
    const rows = Map.groupBy(glyphs, (glyph) => Math.round((3 * levelled(glyph, angle).y) / glyphSize));
    return rows.values().reduce((sum, row) => sum + row.length ** 2, 0);
  });
  return { slant, glyphSize, ink: median(glyphs.map((glyph) => glyph.darkest)), glyphs: letters };
}
