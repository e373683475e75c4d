import { open } from 'node:fs/promises';
import { join } from 'node:path';

export interface Person {
  id: string;
  staffNumber: string;
}

export interface PunchFiles {
  /** As a time clock writes them: a staff number and a wall time. */
  clock: string;
  /** As the table holds them, for COPY. */
  copy: string;
}

const FIRST_PUNCH_MS = Date.UTC(2020, 0, 1, 8);
const STEP_MS = 4 * 3_600_000;
const TURNS_AT_ONCE = 100;

/** Everyone punches in turn, in the order of time, as a clock's log has them. */
export async function writePunchFiles(folder: string, people: Person[], count: number): Promise<PunchFiles> {
  const files = { clock: join(folder, `clock-${count}.csv`), copy: join(folder, `copy-${count}.csv`) };
  await using clock = await open(files.clock, 'w');
  await using copy = await open(files.copy, 'w');
  await clock.write('Staff number,Time\n');
  for (let start = 0; start < count; start += people.length * TURNS_AT_ONCE) {
    const rows = Array.from(
      { length: Math.min(people.length * TURNS_AT_ONCE, count - start) },
      (_, offset) => {
        const [turn, place] = [Math.floor((start + offset) / people.length), offset % people.length];
        const time = new Date(FIRST_PUNCH_MS + turn * STEP_MS + place * 1000)
          .toISOString()
          .slice(0, 19)
          .replace('T', ' ');
        return { ...people[place], time };
      },
    );
    await clock.write(rows.map(({ staffNumber, time }) => `${staffNumber},${time}\n`).join(''));
    await copy.write(rows.map(({ id, time }) => `${id},${time}Z\n`).join(''));
  }
  return files;
}
