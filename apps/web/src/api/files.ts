import { FILE_TYPES, MAX_FILE_BYTES, type Upload, uploadSchema } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { StatedError } from './api-error.js';
import { requestJson } from './http.js';

export const ACCEPTED_FILES = FILE_TYPES.join(',');

const text = defineMessages({
  tooLarge: {
    en: 'This file is larger than {megabytes} MB.',
    zh: '此文件超过 {megabytes} MB。',
    pl: 'Ten plik ma więcej niż {megabytes} MB.',
  },
});

/** The host checks the type, by content. The size is checked here too, to spare a long wait for a no. */
export async function uploadFile(file: File): Promise<Upload> {
  if (file.size > MAX_FILE_BYTES)
    throw new StatedError(text.tooLarge({ megabytes: MAX_FILE_BYTES / 2 ** 20 }));
  return requestJson(`/api/files?${new URLSearchParams({ filename: file.name })}`, uploadSchema, {
    body: file,
  });
}
