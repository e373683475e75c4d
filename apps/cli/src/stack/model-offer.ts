import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { DEFAULT_LOCAL_MODEL } from '@atrium/service/settings';
import { messages, terminalLocale } from '../messages.js';
import { isYes } from '../terminal.js';
import type { DataFolder } from './data-folder.js';

/** Asks once for each data folder whether to download the local model. True on a yes. */
export async function offerLocalModel(
  folder: DataFolder,
  input: Readable,
  output: Writable,
): Promise<boolean> {
  if (folder.wantsLocalModel() !== undefined) return false;
  folder.setWantsLocalModel(false);
  const locale = terminalLocale();
  const { title, gigabytes } = DEFAULT_LOCAL_MODEL;
  output.write(`\n${messages.offerModel({ title, gigabytes })(locale)}`);
  // Not as a terminal, where Ctrl-C would end only the question.
  const lines = createInterface({ input, terminal: false });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  const agrees = !answer.done && isYes(answer.value);
  folder.setWantsLocalModel(agrees);
  output.write(`${(agrees ? messages.modelAccepted() : messages.modelDeclined())(locale)}\n`);
  return agrees;
}

export function someoneIsWatching(): boolean {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.CI) return false;
  // A background job that read the terminal would be suspended.
  const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)], {
    encoding: 'utf8',
  });
  const [group, foreground] = stdout?.match(/-?\d+/g) ?? [];
  return group === foreground;
}
