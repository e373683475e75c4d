import { hkdfSync, type KeyObject } from 'node:crypto';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { EncryptJWT, errors, jwtDecrypt } from 'jose';

function deriveKey(signingKey: KeyObject): Uint8Array {
  const material = signingKey.export({ type: 'pkcs8', format: 'der' });
  return new Uint8Array(hkdfSync('sha256', material, '', 'atrium secrets', 32));
}

/** Encrypts under the host's first signing key, and decrypts under any. What is sealed for one purpose opens for no other. */
@Injectable()
export class SecretBox {
  private readonly keys: [Uint8Array, ...Uint8Array[]];

  constructor({ signingKeys: [first, ...others] }: AppSettings) {
    this.keys = [deriveKey(first), ...others.map(deriveKey)];
  }

  seal(purpose: string, text: string, seconds?: number): Promise<string> {
    const jwt = new EncryptJWT({ text })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .setAudience(purpose);
    return (seconds ? jwt.setExpirationTime(`${seconds}s`) : jwt).encrypt(this.keys[0]);
  }

  /** Undefined if it has expired, was altered, or was sealed under a key that is gone. */
  async open(purpose: string, sealed: string): Promise<string | undefined> {
    for (const key of this.keys) {
      try {
        return (await jwtDecrypt<{ text: string }>(sealed, key, { audience: purpose })).payload.text;
      } catch (error) {
        if (!(error instanceof errors.JOSEError)) throw error;
      }
    }
    return undefined;
  }
}
