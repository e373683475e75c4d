// A thread beside the reader, so that it runs even while that is stuck in synchronous or native code.
import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { ALARM_FD, type Start } from './protocol.js';

/** A process fills some tens of megabytes in this time at the very most. */
const EVERY_MS = 10;

const { bytes, parentPid } = workerData as Pick<Start, 'bytes' | 'parentPid'>;

function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

setInterval(() => {
  // An orphan gets a new parent. Windows ends it by itself, with the job that Node puts its children in.
  if (process.ppid !== parentPid) end();
  if (process.memoryUsage.rss() <= bytes) return;
  try {
    writeSync(ALARM_FD, 'memory');
  } finally {
    end();
  }
}, EVERY_MS);
parentPort?.postMessage('watching');
