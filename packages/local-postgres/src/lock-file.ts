import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const lockFileOf = (folder: string): string => join(folder, 'postmaster.pid');

/** Undefined if there is none, or a crash has left only a part of it. */
export function readLockFile(folder: string): { pid: number; port: number } | undefined {
  try {
    const [pid = 0, , , port = 0] = readFileSync(lockFileOf(folder), 'utf8').split('\n').map(Number);
    return pid > 0 && port > 0 && port < 2 ** 16 ? { pid, port } : undefined;
  } catch {
    return undefined;
  }
}

/** Signal 0 only asks, and nothing reaches the process. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
