import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

// Loaded into an app with --import, so that the app itself needs no code for the benchmark.
const file = join(process.env.MEMORY_PROBE_FOLDER ?? '', process.env.ATRIUM_PORT ?? '');
setInterval(() => {
  const { rss, heapUsed } = process.memoryUsage();
  appendFileSync(file, `${rss} ${heapUsed}\n`);
}, 100).unref();
