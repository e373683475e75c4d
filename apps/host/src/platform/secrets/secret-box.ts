import { AppSettings, sealingKeyOf } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { EncryptJWT, errors, jwtDecrypt } from 'jose';

/** Encrypts under the host's first signing key, and decrypts under any. What is sealed for one purpose opens for no other. */
@Injectable()
export class SecretBox {
  private readonly keys: [Uint8Array, ...Uint8Array[]];

  constructor({ signingKeys: [first, ...others] }: AppSettings) {
    this.keys = [sealingKeyOf(first), ...others.map(sealingKeyOf)];
  }

  seal(purpose: string, text: string, seconds?: number): Promise<string> {
    const jwt = new EncryptJWT({ text })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .setAudience(purpose);
    return (seconds ? jwt.setExpirationTime(`${seconds}s`) : jwt).encrypt(this.keys[0]);
  }

  /** Undefined if it has expired, was altered, or was sealed under a key that is gone. */
  async open(purpose: string, sealed: string, keys: Uint8Array[] = this.keys): Promise<string | undefined> {
    for (const key of keys) {
      try {
        return (await jwtDecrypt<{ text: string }>(sealed, key, { audience: purpose })).payload.text;
      } catch (error) {
        if (!(error instanceof errors.JOSEError)) throw error;
      }
    }
    return undefined;
  }
}
