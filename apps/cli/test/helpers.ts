import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CliResult, type CliRun, spawnCli } from '@atrium/testing';

/** Reading other processes needs /proc. */
export const testOnLinux = process.platform === 'linux' ? test : test.skip;

/** Private, as /root is, and with a space in its name. */
export const privateFolder = () => mkdtempSync(join(tmpdir(), 'atrium cli '));

export const atrium = (args: string[], env: NodeJS.ProcessEnv = {}) => spawnCli(args, env).finished;

export function expectOneSentence({ code, stdout, stderr }: CliResult, saying: RegExp) {
  expect(stderr).toMatch(saying);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stdout).not.toContain('http://');
  expect(code).toBeGreaterThan(0);
}

export const hasEnded = ({ process }: CliRun) => (process.exitCode ?? process.signalCode) !== null;

/** For a step that several tests need, and that can be taken only once. */
export function once<Result>(step: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= step());
}
