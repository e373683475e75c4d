import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwIfInterrupted } from './run.mjs';

// Node 20 has no file locks. The lock is a folder that holds one file, named after its owner. A rename onto a
// folder fails unless that is empty, and only a dead owner's file is removed, so two never hold it at once.

const HEARTBEAT_MS = 2000;
/** After a reboot a dead owner's id may be some other process's, so silence counts as death too. */
const SILENCE_MS = 30_000;

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

function clearIfAbandoned(lock) {
  try {
    for (const owner of readdirSync(lock)) {
      const isSilent = Date.now() - statSync(join(lock, owner)).mtimeMs > SILENCE_MS;
      if (isSilent || !isAlive(Number.parseInt(owner))) rmSync(join(lock, owner));
    }
    rmdirSync(lock);
  } catch {
    // It is held, or somebody else has just cleared it.
  }
}

function tryToTake(lock, owner) {
  const draft = `${lock}.${owner}`;
  mkdirSync(draft, { recursive: true });
  writeFileSync(join(draft, owner), '');
  clearIfAbandoned(lock);
  try {
    renameSync(draft, lock);
    return true;
  } catch (error) {
    rmSync(draft, { recursive: true });
    if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(error.code)) return false;
    throw error;
  }
}

export async function withLock(lock, work) {
  const owner = `${process.pid}-${randomUUID()}`;
  for (let attempt = 0; !tryToTake(lock, owner); attempt++) {
    if (attempt === 0) console.error('Waiting for another install or build in this folder…');
    await sleep(250);
    throwIfInterrupted();
  }
  const heartbeat = setInterval(() => writeFileSync(join(lock, owner), 'alive'), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(join(lock, owner), { force: true });
  }
}
