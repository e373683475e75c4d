import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hkdfSync,
  type KeyObject,
} from 'node:crypto';

/** An Ed25519 pair, each half as one line that fits an environment variable. */
export interface KeyPair {
  signingKey: string;
  publicKey: string;
}

export function generateKeyPair(): KeyPair {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  return {
    signingKey: privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64'),
    publicKey: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
  };
}

/** A setting holds several keys, separated by commas, while they are being rotated. */
export function readKeys(text: string, read: (key: string) => KeyObject): [KeyObject, ...KeyObject[]] {
  const [first = '', ...others] = text.split(',').map((key) => key.trim());
  return [read(first), ...others.map(read)];
}

export function readSigningKey(text: string): KeyObject {
  return ed25519(createPrivateKey({ key: Buffer.from(text, 'base64'), type: 'pkcs8', format: 'der' }));
}

export function readPublicKey(text: string): KeyObject {
  return ed25519(createPublicKey({ key: Buffer.from(text, 'base64'), type: 'spki', format: 'der' }));
}

/** The key under which the host stores secrets. It signs nothing, and does not give the signing key away. */
export function sealingKeyOf(signingKey: KeyObject): Buffer {
  const material = signingKey.export({ type: 'pkcs8', format: 'der' });
  return Buffer.from(hkdfSync('sha256', material, '', 'atrium secrets', 32));
}

function ed25519(key: KeyObject): KeyObject {
  if (key.asymmetricKeyType !== 'ed25519') throw new TypeError('Not an Ed25519 key');
  return key;
}
