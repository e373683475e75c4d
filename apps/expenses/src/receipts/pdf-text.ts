import { Worker } from 'node:worker_threads';

const TIME_LIMIT_MS = 8000;
const MEMORY_LIMIT_MB = 256;

/**
 * Empty for a scan, and for a file that is broken, locked or too much work. It is read on a thread of its own,
 * so that a heavy file does not hold up the server.
 */
export async function pdfText(bytes: Uint8Array): Promise<string> {
  const worker = new Worker(new URL('pdf-text.worker.js', import.meta.url), {
    workerData: new Uint8Array(bytes),
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
  });
  const timer = setTimeout(() => void worker.terminate(), TIME_LIMIT_MS);
  try {
    return await new Promise<string>((resolve) => {
      worker.once('message', resolve);
      worker.on('error', () => resolve(''));
      worker.once('exit', () => resolve(''));
    });
  } finally {
    clearTimeout(timer);
    void worker.terminate();
  }
}
