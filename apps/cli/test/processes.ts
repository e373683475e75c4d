import { readdirSync, readFileSync } from 'node:fs';
import { eventually } from '@atrium/testing';

export interface Process {
  pid: number;
  parent: number;
  command: string;
}

function livingProcesses(): Process[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
        // One that has ended, and only waits to be collected, has no command line.
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
        return command ? [{ pid: Number(pid), parent: Number(parent), command }] : [];
      } catch {
        return [];
      }
    });
}

export function descendantsOf(pid: number | undefined, all = livingProcesses()): Process[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function findDescendant(pid: number | undefined, part: string): Process {
  const found = descendantsOf(pid).find(({ command }) => command.includes(part));
  if (!found) throw new Error(`No process under ${pid} runs ${part}`);
  return found;
}

export function survivorsOf(processes: Process[]): Process[] {
  return livingProcesses().filter(({ pid }) => processes.some((each) => each.pid === pid));
}

export function expectAllToEnd(processes: Process[]): Promise<void> {
  expect(processes.length).toBeGreaterThan(0);
  return eventually(() => expect(survivorsOf(processes)).toEqual([]));
}

export function environmentOf({ pid }: Process): string {
  return readFileSync(`/proc/${pid}/environ`, 'utf8');
}
