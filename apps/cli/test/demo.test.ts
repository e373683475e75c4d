import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@atrium/processes';
import { HostClient, type RunningStack, startStack } from '@atrium/testing';
import { ask, askForTurn, expectBothStored, read } from './demo-support.js';
import { atrium, expectOneSentence, hasEnded, once, privateFolder, testOnLinux } from './helpers.js';
import { descendantsOf, environmentOf, findDescendant, survivorsOf } from './processes.js';

const root = privateFolder();
const folder = join(root, 'demo data');
const MODEL_KEY = 'made-up-model-key';
let stack: RunningStack;

const start = () => startStack({ env: { ATRIUM_DATA_DIR: folder, OPENAI_API_KEY: MODEL_KEY } });

beforeAll(async () => {
  stack = await start();
});

afterAll(async () => {
  await stack?.stop();
  rmSync(root, { recursive: true, force: true });
});

/** Whichever test needs them first asks for them. */
const storeBoth = once(async () => [
  await askForTurn(stack, 'book a room tomorrow at 3pm', '--yes'),
  await askForTurn(stack, 'expense 42.50 EUR for a taxi yesterday', '--yes'),
]);

describe('while it runs', () => {
  beforeEach(async () => {
    if (hasEnded(stack)) stack = await start();
  });

  test('prints its address once the host is ready', async () => {
    expect(/http:\/\/\S+/.exec(stack.output.stdout)?.[0]).toBe(`http://localhost:${stack.env.ATRIUM_PORT}`);
    expect((await fetch(`${stack.url}/readyz`)).status).toBe(200);
  });

  test('answers about attendance and pay', async () => {
    const attendance = await askForTurn(stack, 'how was my attendance this month?');
    expect(attendance.steps).toMatchObject([{ tool: 'hr_get_attendance', status: 'ok' }]);

    const { cards, steps } = await askForTurn(stack, 'show my payslip');
    expect(steps).toMatchObject([{ tool: 'hr_get_payslip', status: 'ok' }]);
    expect((await ask(stack, 'show my payslip')).stdout).toContain(`┌ ${cards[0]?.title}`);
  });

  test('changes nothing without --yes, and says so', async () => {
    const { code, stdout } = await atrium(
      ['ask', 'book a room tomorrow at 3pm', '--as', 'colleague@demo.example'],
      stack.env,
    );
    expect(stdout).toContain('Nothing was changed.');
    expect(code).toBe(0);
    expect((await read(stack, 'facilities_list_bookings', 'colleague')).bookings).toEqual([]);
  });

  test('books a room and files a claim with --yes', async () => {
    const [booked, claimed] = await storeBoth();
    expect(booked).toMatchObject({
      actions: [],
      receipts: [{ tool: 'facilities_book_room' }],
    });
    expect(claimed).toMatchObject({
      actions: [],
      receipts: [{ tool: 'expenses_submit_claim', data: { amount: '42.50', currency: 'EUR' } }],
    });
    await expectBothStored(stack);
  });

  test('explains an unknown person, a bad token and an oversized message', async () => {
    expectOneSentence(await atrium(['ask', 'hi', '--as', 'nobody@demo.example'], stack.env), /account/i);
    expectOneSentence(await atrium(['ask', 'hi'], { ...stack.env, ATRIUM_TOKEN: 'wrong' }), /ATRIUM_TOKEN/);
    expect(await ask(stack, 'a'.repeat(4001))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/4,?000/),
    });
  });

  test("announces an invitation by the demo's clock", async () => {
    expect((await atrium(['invite', 'guest@firm.example'], stack.env)).code).toBe(0);
    const [latest] = await (await HostClient.demoLogin(stack.url, 'admin')).notifications();
    expect(latest).toMatchObject({
      text: expect.stringContaining('guest@'),
      at: expect.stringMatching(/^2026-03-10/),
    });
  });

  test('refuses a second start on its folder, and goes on serving', async () => {
    await storeBoth();
    const second = await atrium(['demo'], { ...stack.env, ATRIUM_PORT: String(await freePort()) });
    expectOneSentence(second, /already running/);
    await expectBothStored(stack);
  });

  test('keeps its secrets and logs private', () => {
    const logs = readdirSync(join(folder, 'logs'));
    expect(logs).toEqual(expect.arrayContaining(['host.log', 'hr.log', 'postgres.log']));
    for (const file of ['secrets.json', ...logs.map((name) => join('logs', name))]) {
      expect(statSync(join(folder, file)).mode & 0o777).toBe(0o600);
    }
  });

  testOnLinux("gives the model's key to the host alone", () => {
    const children = descendantsOf(stack.process.pid).filter(({ parent }) => parent === stack.process.pid);
    const holders = children.filter((child) => environmentOf(child).includes(MODEL_KEY));
    expect(holders).toEqual([findDescendant(stack.process.pid, 'apps/host/')]);
  });

  testOnLinux('has left nothing by the time it exits on Ctrl-C', async () => {
    const children = descendantsOf(stack.process.pid);
    stack.process.kill('SIGINT');
    expect((await stack.finished).code).toBe(0);
    expect(children.length).toBeGreaterThan(5);
    expect(survivorsOf(children)).toEqual([]);
  });
});

test('is never opened as a real company', async () => {
  await stack.stop();
  expectOneSentence(await atrium(['start'], { ...stack.env, ATRIUM_NOW: undefined }), /holds the demo/);
});
