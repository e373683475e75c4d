import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { MEGABYTE } from '@atrium/contracts';
import type { PostgresOptions } from '@atrium/local-postgres';
import { StartError } from '@atrium/processes';
import { generateKeyPair, HOST } from '@atrium/service/settings';
import { z } from 'zod';
import type { StackKind } from './stack-settings.js';

const MARKER = 'atrium.json';
const SECRETS = 'secrets.json';
const RUNNING = 'running.json';
const MODEL = 'model.json';

const markerSchema = z.object({ kind: z.enum(['demo', 'company']), demoStart: z.iso.datetime().optional() });
export type Marker = z.infer<typeof markerSchema>;

const appSecretsSchema = z.object({
  password: z.string(),
  signingKey: z.string(),
  publicKey: z.string(),
  /** The host's former key, until its stored secrets are under the new one. */
  retiredKey: z.string().optional(),
});
const secretsSchema = z.object({
  postgres: z.string(),
  apps: z.record(z.string(), appSecretsSchema),
  /** Absent where 0.1.0 made the keys, whose backups hold the host's. */
  keysInNoBackup: z.boolean().optional(),
});

export interface Secrets {
  postgres: string;
  of: (app: string) => z.infer<typeof appSecretsSchema>;
}

const runningSchema = z.object({
  postgresPort: z.number(),
  publicUrl: z.string(),
  clockOffsetMs: z.number().default(0),
});
/** How other commands find a stack that is running. */
export type Running = z.infer<typeof runningSchema>;

const SQLITE_BUSY = 5;
const MAX_LOG_BYTES = 20 * MEGABYTE;

const newPassword = (): string => randomBytes(24).toString('hex');

/** Held until the process ends: collecting one would free its lock. */
const heldLocks = new Map<string, DatabaseSync>();

/** Everything that the embedded stack stores. Only the holder of its lock writes to it. */
export class DataFolder {
  /** Whether the last holder was killed, so that its children may still be stopping. */
  wasInterrupted = false;

  constructor(readonly path: string) {}

  get isLocked(): boolean {
    return heldLocks.has(this.path);
  }

  /** SQLite takes a lock of the operating system's, which frees it however this process ends. */
  tryLock(): boolean {
    let lock: DatabaseSync | undefined;
    try {
      mkdirSync(join(this.path, 'logs'), { recursive: true, mode: 0o700 });
      lock = new DatabaseSync(join(this.path, 'lock'));
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (error) {
      lock?.close();
      const { errcode, message } = error as Error & { errcode?: number };
      if (errcode === SQLITE_BUSY) return false;
      throw new StartError(`ATRIUM_DATA_DIR must be a folder that Atrium can write to (${message}).`);
    }
    heldLocks.set(this.path, lock);
    this.wasInterrupted = existsSync(join(this.path, RUNNING));
    this.setRunning(undefined);
    return true;
  }

  kind(): StackKind | undefined {
    return this.read(MARKER, markerSchema)?.kind;
  }

  demoStart(): string | undefined {
    return this.read(MARKER, markerSchema)?.demoStart;
  }

  /** Those that have a database here. */
  apps(): string[] {
    return Object.keys(this.read(SECRETS, secretsSchema)?.apps ?? {});
  }

  /** Marks a new folder, and refuses one of the other kind: the demo lets anyone sign in as anyone. */
  claim(kind: StackKind, now: Date): Marker {
    const found = this.read(MARKER, markerSchema);
    if (found?.kind === kind) return found;
    if (found) {
      const [holds, command] = found.kind === 'demo' ? ['the demo', 'demo'] : ['a real company', 'start'];
      throw new StartError(
        `${this.path} holds ${holds}; open it with "atrium ${command}", or set ATRIUM_DATA_DIR to another folder.`,
      );
    }
    this.refuseIfInUse(MARKER);
    return this.write(MARKER, { kind, demoStart: kind === 'demo' ? now.toISOString() : undefined });
  }

  /** Makes the secrets of those apps that have none yet. */
  secrets(apps: string[]): Secrets {
    const found = this.read(SECRETS, secretsSchema);
    if (!found) this.refuseIfInUse(SECRETS);
    const stored = found ?? { postgres: newPassword(), apps: {}, keysInNoBackup: true };
    const of: Secrets['of'] = (app) =>
      (stored.apps[app] ??= { password: newPassword(), ...generateKeyPair() });

    const missing = apps.filter((app) => !(app in stored.apps));
    for (const app of missing) of(app);
    if (missing.length > 0) this.write(SECRETS, stored);
    return { postgres: stored.postgres, of };
  }

  /** Replaces a key of the host's that backups may hold, and says whether it did. */
  retireExposedKey(): boolean {
    const stored = this.read(SECRETS, secretsSchema);
    if (!stored || stored.keysInNoBackup) return false;
    const host = stored.apps[HOST];
    if (host) stored.apps[HOST] = { ...host, ...generateKeyPair(), retiredKey: host.signingKey };
    this.write(SECRETS, { ...stored, keysInNoBackup: true });
    return host !== undefined;
  }

  forgetRetiredKey(): void {
    const stored = this.read(SECRETS, secretsSchema);
    if (!stored?.apps[HOST]?.retiredKey) return;
    delete stored.apps[HOST].retiredKey;
    this.write(SECRETS, stored);
  }

  postgresOptions(port: number, secrets: Secrets): PostgresOptions {
    return { folder: join(this.path, 'postgres'), port, password: secrets.postgres, durable: true };
  }

  running(): Running | undefined {
    return this.read(RUNNING, runningSchema);
  }

  setRunning(running: Running | undefined): void {
    if (running) this.write(RUNNING, running);
    else rmSync(join(this.path, RUNNING), { force: true });
  }

  /** The answer to the offer of a local model. Undefined until that is made. */
  wantsLocalModel(): boolean | undefined {
    return this.read(MODEL, z.object({ local: z.boolean() }))?.local;
  }

  setWantsLocalModel(local: boolean): void {
    this.write(MODEL, { local });
  }

  /** Sets a long log aside, in place of the one before it. */
  logFile(name: string): string {
    const file = join(this.path, 'logs', `${name}.log`);
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_LOG_BYTES) renameSync(file, `${file}.old`);
    return file;
  }

  private refuseIfInUse(missingFile: string): void {
    if (!existsSync(join(this.path, 'postgres'))) return;
    throw new StartError(
      `${this.path} has a database but no ${missingFile}; restore that file, or set ATRIUM_DATA_DIR to another folder.`,
    );
  }

  private read<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const file = join(this.path, name);
    try {
      return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
      throw new StartError(
        code ? `${file} cannot be read (${code}).` : `${file} is damaged; restore it from a backup.`,
      );
    }
  }

  private write<Value>(name: string, value: Value): Value {
    const file = join(this.path, name);
    writeFileSync(`${file}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
    return value;
  }
}
