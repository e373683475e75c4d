import type { Sharp } from 'sharp';
import { type Grey, toGrey, toSharp } from './grey.js';

const MOST_PIXELS = 6e6;
/** The paper is looked for on a copy of about this size, on which strokes are thin. */
const PAPER_PIXELS = 250_000;
const WIDEST_STROKE = 4;
/** Of the brightness, from one pixel to the next. A shadow's edge is softer than this, and the paper's is sharper. */
const EDGE = 0.025;
/** Of the picture. */
const SMALLEST_SHEET = 0.01;
/** Keeps a camera's noise in the dark from counting as print. */
const NOISE = 15;

function within(pixels: number, picture: Sharp, size: { width: number; height: number }): Promise<Grey> {
  const scale = Math.min(1, Math.sqrt(pixels / (size.width * size.height)));
  return toGrey(picture.resize({ width: Math.ceil(size.width * scale) }));
}

/** Each pixel becomes the brightest or the darkest around it. sharp's own dilation is for black and white only. */
function spread(grey: Grey, pick: (a: number, b: number) => number): Grey {
  const { width, height } = grey;
  const along = (data: Uint8Array, step: number, length: number): Uint8Array =>
    data.map((value, at) => {
      const place = Math.floor(at / step) % length;
      const last = Math.min(WIDEST_STROKE, length - 1 - place);
      let picked = value;
      for (let by = -Math.min(WIDEST_STROKE, place); by <= last; by++)
        picked = pick(picked, data[at + by * step] ?? value);
      return picked;
    });
  return { width, height, data: along(along(grey.data, 1, width), width, height) };
}

/** Fills in whatever is dark and thin. */
const closed = (grey: Grey): Grey => spread(spread(grey, Math.max), Math.min);

/** The pixels that can be reached from `starts` by steps that `joins` allows, and that `seen` does not hold yet. */
function flood(
  { width, height }: Grey,
  seen: Uint8Array,
  starts: number[],
  joins: (from: number, to: number) => boolean,
): number[] {
  const region = starts.filter((at) => !seen[at]);
  for (const at of region) seen[at] = 1;
  for (const at of region) {
    const x = at % width;
    for (const next of [at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at]) {
      if (next < 0 || next >= width * height || seen[next] || !joins(at, next)) continue;
      seen[next] = 1;
      region.push(next);
    }
  }
  return region;
}

/** What lies around the paper: the paper is a large, evenly lit area, of which more is blank than marked. */
function tableIn(small: Grey, light: Grey): number[] {
  const { width, height, data } = light;
  const at = (index: number): number => data[index] ?? 0;
  const seen = new Uint8Array(data.length);
  const sheets = new Uint8Array(data.length);
  for (let start = 0; start < data.length; start++) {
    if (seen[start]) continue;
    const area = flood(
      light,
      seen,
      [start],
      (from, to) => Math.abs(at(from) - at(to)) <= 1 + EDGE * at(from),
    );
    const blank = area.filter((index) => (small.data[index] ?? 0) > 0.94 * at(index));
    if (area.length > SMALLEST_SHEET * data.length && blank.length > area.length / 2)
      for (const index of area) sheets[index] = 1;
  }
  if (!sheets.includes(1)) return [];
  const rim = [...data.keys()].filter(
    (index) => index < width || index >= width * (height - 1) || (index + 1) % width < 2,
  );
  return flood(light, closed({ width, height, data: sheets }).data, rim, () => true);
}

/** Print on white: the table is left out, and shadows and tints go by dividing by the paper's brightness. */
export async function printIn(picture: Sharp): Promise<Grey> {
  const grey = await within(MOST_PIXELS, picture, (await picture.metadata()).autoOrient);
  const { width, height } = grey;
  const small = await within(PAPER_PIXELS, toSharp(grey), grey);
  const light = closed(small);
  // Where there is taken to be no light, nothing is darker than its paper.
  for (const at of tableIn(small, light)) light.data[at] = 0;
  const paper = await toGrey(toSharp(light).resize(width, height, { fit: 'fill', kernel: 'linear' }));
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++)
    data[at] = Math.min(255, (255 * ((grey.data[at] ?? 0) + NOISE)) / ((paper.data[at] ?? 0) + NOISE));
  return { data, width, height };
}
