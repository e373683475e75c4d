import { writeFileSync } from 'node:fs';
import { serveReader } from '../dist/child.js';

await serveReader(async function* ({ task, pidFile }) {
  if (pidFile) writeFileSync(pidFile, String(process.pid));
  const held = [];
  if (task === 'buffers') while (held.length < 100) held.push(Buffer.alloc(10 * 2 ** 20, 1));
  if (task === 'heap') while (held.length < 1000) held.push(Array.from({ length: 2 ** 17 }, () => 0.5));
  if (task === 'wasm') new Uint8Array(new WebAssembly.Memory({ initial: 16_000 }).buffer).fill(1);
  if (task === 'spin') for (const until = Date.now() + 120_000; Date.now() < until;);
  if (task === 'chatter') for (;;) yield 'x'.repeat(100_000);
  if (task === 'throw') throw new Error('broken');
  if (task === 'crash') process.exit(1);
  yield { pid: process.pid, variables: Object.keys(process.env) };
  yield 'more';
});
