import { z } from 'zod';
import { MEGABYTE } from './bytes.js';

/** A phone's 50-megapixel JPEG can have over 20 MB. */
export const MAX_FILE_BYTES = 25 * MEGABYTE;
/** On one message. */
export const MOST_ATTACHMENTS = 5;
export const FILE_TYPES = [
  'application/pdf',
  'image/jpeg',
  'image/png',
  'image/webp',
  'image/heic',
  'image/heif',
] as const;

/** `POST /api/files?filename=…` */
export const uploadSchema = z.object({ fileId: z.string(), filename: z.string(), mediaType: z.string() });
export type Upload = z.infer<typeof uploadSchema>;

/** Where a calendar or other program with no token fetches a server's `@Download`. The id is its secret. */
export function feedPath(server: string, name: string, secret: string): string {
  return `/feeds/${server}/${name}/${secret}`;
}
