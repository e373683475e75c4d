import sharp, { type Sharp } from 'sharp';

/** A byte for each pixel, from 0 for black. */
export interface Grey {
  data: Uint8Array;
  width: number;
  height: number;
}

export function toSharp({ data, width, height }: Grey): Sharp {
  return sharp(data, { raw: { width, height, channels: 1 } });
}

export async function toGrey(picture: Sharp): Promise<Grey> {
  const { data, info } = await picture
    .flatten({ background: 'white' })
    .greyscale()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
