import type { FileContent, StoredFile } from '@atrium/mcp-kit';
import { runJob } from './extract/run-job.js';

const HEIC = /\.heic$/;

/** The name of a receipt's JPEG copy, if it needs one: of the browsers, only Safari shows HEIC. */
export function jpegNameOf(filename: string): string | undefined {
  return HEIC.test(filename) ? filename.replace(HEIC, '.jpg') : undefined;
}

export async function asJpeg({
  filename: original,
  mediaType,
  bytes,
}: StoredFile): Promise<FileContent | undefined> {
  const filename = jpegNameOf(original);
  if (!filename) return undefined;
  let copy: FileContent | undefined;
  await runJob({ task: 'show', mediaType, bytes }, (finding) => {
    if (finding.kind === 'jpeg') copy = { filename, mediaType: 'image/jpeg', bytes: finding.bytes };
    return 'enough';
  });
  return copy;
}
