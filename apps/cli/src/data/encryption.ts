import { readFileSync } from 'node:fs';
import { PassThrough, Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Decrypter, Encrypter } from 'age-encryption';
import { CommandError, EXIT } from '../exit.js';

export interface EncryptionOptions {
  recipient?: string[];
  passphraseFile?: string;
}

export interface DecryptionOptions {
  identity?: string;
  passphraseFile?: string;
}

/** Undefined if no key was given. */
export type Decryption = Decrypter | undefined;

const AGE_SIGNATURE = Buffer.from('age-encryption.org/');

function readLines(file: string): string[] {
  try {
    return readFileSync(file, 'utf8')
      .replace(/^\uFEFF/, '')
      .split(/\r?\n/);
  } catch (error) {
    throw new CommandError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`, EXIT.usage);
  }
}

/** From a file, since other users of the machine can read a command line. */
function readPassphrase(file: string): string {
  const [passphrase] = readLines(file);
  if (passphrase?.trim()) return passphrase;
  throw new CommandError(`The first line of ${file} must be the passphrase, and it is empty.`, EXIT.usage);
}

/** Undefined if the backup is not to be encrypted. */
export function encrypterFor({ recipient = [], passphraseFile }: EncryptionOptions): Encrypter | undefined {
  if (recipient.length === 0 && passphraseFile === undefined) return undefined;
  if (recipient.length > 0 && passphraseFile !== undefined)
    throw new CommandError('Give either --recipient or --passphrase-file, and not both.', EXIT.usage);
  const encrypter = new Encrypter();
  if (passphraseFile !== undefined) encrypter.setPassphrase(readPassphrase(passphraseFile));
  try {
    for (const key of recipient) encrypter.addRecipient(key);
  } catch {
    // It is not repeated, since it may be the private key.
    throw new CommandError('--recipient must be a public key of age, which begins with "age1".', EXIT.usage);
  }
  return encrypter;
}

export function readDecryption({ identity, passphraseFile }: DecryptionOptions): Decryption {
  if (identity === undefined && passphraseFile === undefined) return undefined;
  const decrypter = new Decrypter();
  if (passphraseFile !== undefined) decrypter.addPassphrase(readPassphrase(passphraseFile));
  if (identity === undefined) return decrypter;

  const keys = readLines(identity)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const unfit = new CommandError(`${identity} is not a key file that age-keygen made.`, EXIT.usage);
  if (keys.length === 0) throw unfit;
  try {
    for (const key of keys) decrypter.addIdentity(key);
  } catch {
    throw unfit;
  }
  return decrypter;
}

/** Lends `write` a stream whose bytes reach `output` encrypted. */
export async function writeEncrypted<Result>(
  encrypter: Encrypter,
  output: Writable,
  write: (plain: Writable) => Promise<Result>,
): Promise<Result> {
  const plain = new PassThrough();
  const sealed = await encrypter.encrypt(ReadableStream.from<Uint8Array>(plain));
  const [result] = await Promise.all([write(plain), pipeline(sealed, output)]);
  return result;
}

/** The first bytes, and all of them: a pipe cannot be opened again. */
async function peek(source: Readable, bytes: number): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const chunks: AsyncIterableIterator<Buffer, undefined> = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < bytes) {
    const { value } = await chunks.next().catch((error: NodeJS.ErrnoException) => {
      throw new CommandError(`The backup cannot be read (${error.code}).`);
    });
    if (!value) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* chunks;
  }
  return [head.subarray(0, bytes), whole()];
}

/** A backup that is not encrypted passes through as it is. */
export async function decrypted(source: Readable, decrypter: Decryption): Promise<Readable> {
  const [head, whole] = await peek(source, AGE_SIGNATURE.length);
  if (!head.equals(AGE_SIGNATURE)) return Readable.from(whole);
  if (!decrypter)
    throw new CommandError('The backup is encrypted; add --identity or --passphrase-file.', EXIT.usage);
  try {
    return Readable.from(await decrypter.decrypt(ReadableStream.from<Uint8Array>(whole)));
  } catch {
    throw new CommandError('That key or passphrase does not open the backup, or the backup is damaged.');
  }
}
