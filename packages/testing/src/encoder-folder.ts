import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { EncoderSettings } from '@atrium/service/settings';

/** For `ATRIUM_ENCODER_DIR`: it holds no encoder yet, but shares the classifiers that other tests have trained. */
export function newEncoderFolder(folder: string): string {
  const shared = join(new EncoderSettings({}).folder, 'classifiers');
  for (const each of [folder, shared]) mkdirSync(each, { recursive: true });
  symlinkSync(shared, join(folder, 'classifiers'), 'junction');
  return folder;
}
