import { readKeys, readSigningKey, sealingKeyOf } from '@atrium/service/settings';
import { CommandError } from '../exit.js';

/** What opens the secrets that a host with these signing keys has stored. Both are lists with commas. */
export function sealingKeysOf(signingKeys: string): string {
  try {
    return readKeys(signingKeys, readSigningKey)
      .map((key) => sealingKeyOf(key).toString('base64'))
      .join();
  } catch {
    throw new CommandError('The host\'s signing key is not one that "atrium keys" made.');
  }
}
