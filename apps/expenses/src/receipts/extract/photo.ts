import sharp, { type Sharp } from 'sharp';
import { z } from 'zod';
import { MOST_MEGAPIXELS } from './job.js';

/** `heic-decode` tells an image's size before it decodes it, though its types leave that out. */
const sizeSchema = z.object({ width: z.number(), height: z.number() });

function isTooLarge({ width, height }: z.infer<typeof sizeSchema>): boolean {
  return width * height > MOST_MEGAPIXELS * 1e6;
}

/** sharp's own builds have no decoder for it. */
async function openHeic(bytes: Uint8Array): Promise<Sharp | undefined> {
  const { default: heic } = await import('heic-decode');
  const [image] = await heic.all({ buffer: bytes });
  if (!image || isTooLarge(sizeSchema.parse(image))) return undefined;
  const { data, width, height } = await image.decode();
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Upright as its camera recorded. Undefined if it has too many pixels, which is known before they are decoded. */
export async function openPhoto(bytes: Uint8Array, mediaType: string): Promise<Sharp | undefined> {
  if (mediaType.startsWith('image/hei')) return openHeic(bytes);
  const photo = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  return isTooLarge(await photo.metadata()) ? undefined : photo;
}
