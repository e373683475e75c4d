import { createReadStream, openAsBlob } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { importResultSchema } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { milliseconds } from '../calls.js';
import type { Benchmark, Options, Ratios } from '../compare.js';
import { median, rounded } from '../figures.js';
import { leaveQuestion } from '../overhead.js';
import type { Rig } from '../rig.js';
import { type Person, writePunchFiles } from './punch-files.js';

const APPS = ['host', 'hr'];
const BETWEEN_TURNS_MS = 500;
const IDLE_TURNS = 10;

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function importPunches({ url, token }: HostClient, file: string, count: number): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/api/imports/punches`, {
    method: 'POST',
    headers,
    body: await openAsBlob(file),
  });
  const body: unknown = await response.json();
  if (importResultSchema.safeParse(body).data?.added !== count)
    throw new Error(`Not all were added: ${JSON.stringify(body).slice(0, 500)}`);
}

/** A turn that needs the server which is importing. */
const turnMs = ({ url, token }: HostClient): Promise<number> => milliseconds(leaveQuestion(url, token));

async function turnsDuring(person: HostClient, work: Promise<unknown>): Promise<number[]> {
  const turns: number[] = [];
  const done = work.then(() => true);
  do turns.push(await turnMs(person));
  while (!(await Promise.race([done, sleep(BETWEEN_TURNS_MS, false)])));
  return turns;
}

async function run(rig: Rig, { rows: count }: Options): Promise<Ratios> {
  const { folder } = rig;
  const company = await rig.company(APPS, rig.memoryProbe);
  const db = rig.adopt(new pg.Client(company.envOf('hr').ATRIUM_DATABASE_URL), (client) => client.end());
  await db.connect();
  const [hr, employee] = await Promise.all([company.signIn('hr'), company.signIn('employee')]);

  const people = await company.sql<Person>('hr', 'SELECT id, staff_number AS "staffNumber" FROM employees');
  const tenth = Math.ceil(count / 10);
  const [small, large] = [
    await writePunchFiles(folder, people, tenth),
    await writePunchFiles(folder, people, count),
  ];
  const intoEmptyTable = async (work: () => Promise<unknown>): Promise<number> => {
    await db.query('TRUNCATE punches');
    return seconds(work);
  };
  const copy = (table: string): Promise<void> =>
    pipeline(
      createReadStream(large.copy),
      db.query(copyFrom(`COPY ${table} (employee_id, at) FROM STDIN (FORMAT csv)`)),
    );

  const idle: number[] = [];
  for (let turn = 0; turn < IDLE_TURNS; turn++) idle.push(await turnMs(employee));
  // Memory is counted from before the first import, since a process seldom gives any back.
  const marks = APPS.map((app) => rig.megabytes(company, app).length - 1);

  let busy: number[] = [];
  const withChat = (file: string, rows: number) => async (): Promise<void> => {
    busy = await turnsDuring(employee, importPunches(hr, file, rows));
  };
  await intoEmptyTable(withChat(small.clock, tenth));
  const smallSeconds = await intoEmptyTable(withChat(small.clock, tenth));
  const largeSeconds = await intoEmptyTable(withChat(large.clock, count));
  const extra = APPS.map((app, at) => {
    const [before = 0, ...since] = rig.megabytes(company, app).slice(marks[at]);
    return Math.max(...since) - before;
  });
  const copySeconds = await intoEmptyTable(() => copy('punches'));
  await db.query('CREATE TABLE keyless (employee_id uuid, at timestamptz)');
  const keylessSeconds = await seconds(() => copy('keyless'));

  const ratios = {
    copy: rounded(largeSeconds / copySeconds),
    tenthOfRows: rounded(largeSeconds / smallSeconds),
  };
  console.table({
    'the import, through the host (s)': rounded(largeSeconds),
    'COPY into the same table (s)': rounded(copySeconds),
    'import ÷ COPY': ratios.copy,
    'COPY into a table with no keys (s)': rounded(keylessSeconds),
    'the import of a tenth (s)': rounded(smallSeconds),
    'import ÷ that of a tenth': ratios.tenthOfRows,
    ...Object.fromEntries(APPS.map((app, at) => [`extra memory of ${app} (MB)`, extra[at]])),
    'a chat turn when idle, median (ms)': Math.round(median(idle)),
    'a chat turn during the import, median (ms)': Math.round(median(busy)),
    'a chat turn during the import, slowest (ms)': Math.round(Math.max(...busy)),
  });
  return ratios;
}

export const imports: Benchmark = { description: 'punches from a CSV file, while someone chats', run };
