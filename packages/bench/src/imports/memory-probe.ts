import { appendFileSync } from 'node:fs';

// Loaded into an app with --import, it notes the app's memory in a file.
const file = process.env.MEMORY_PROBE_FILE;
if (file) setInterval(() => appendFileSync(file, `${process.memoryUsage.rss()}\n`), 100).unref();
