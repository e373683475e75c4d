// Follows docs/new-department.md in a copy of the checkout, and uses what it builds.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './launcher/workspace.mjs';

const MOST_LINES = 150;
const EDIT = /<!-- (\S+) -->\s+```(\w+)\n(.*?)```/gs;

const copy = mkdtempSync(join(tmpdir(), 'atrium-new-'));
const env = { TURBO_CACHE_DIR: join(ROOT, '.turbo/cache'), ...process.env };
const npm = (...args) => execFileSync('npm', ['run', '-s', ...args], { cwd: copy, env, stdio: 'inherit' });

function copyCheckout() {
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(copy, file));
  // Turbo hashes files through git, and only equal hashes find the checkout's builds in the cache.
  git(copy, 'init', '--quiet');
}

/** Applies a section's code blocks, and counts the lines that a reader would write. */
function follow(section) {
  let written = 0;
  for (const [, file, language, code] of section.matchAll(EDIT)) {
    const path = join(copy, file);
    const lines = code.trimEnd().split('\n');
    written += lines.filter((line) => language !== 'diff' || line.startsWith('+')).length;
    const without = (mark) =>
      lines.flatMap((line) => (line.startsWith(mark) ? [] : [line.slice(1)])).join('\n');
    const old = language === 'diff' ? readFileSync(path, 'utf8') : undefined;
    assert(old?.includes(without('+')) ?? true, `The guide's change does not fit ${file}`);
    writeFileSync(path, old?.replace(without('+'), without('-')) ?? code);
  }
  return written;
}

async function tryOut({ eventually, HostClient, serveOnLoopback, spawnCli, startStack }) {
  const calls = [];
  const inventory = await serveOnLoopback((request, response) => {
    calls.push([request.url, request.headers['idempotency-key']]);
    response.end(JSON.stringify({ day: '2026-03-11' }));
  });
  const stack = await startStack({ env: { HELPDESK_INVENTORY_URL: inventory.url } });
  const ask = async (text) => {
    const args = ['ask', text, '--as', 'employee@demo.example', '--yes', '--json'];
    const { stdout, stderr, code } = await spawnCli(args, { ATRIUM_URL: stack.url }).finished;
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout);
  };
  try {
    await ask('tell helpdesk that my laptop is slow');
    await ask('open an IT ticket: the printer is jammed');
    const { via, steps } = await ask('show my helpdesk requests');
    assert.equal(via, 'quick');
    assert.deepEqual(
      steps[0]?.data.requests.map(({ text }) => text),
      ['the printer is jammed', 'my laptop is slow'],
    );

    const [admin, employee] = await Promise.all(
      ['admin', 'employee'].map((each) => HostClient.demoLogin(stack.url, each)),
    );
    const [{ id }] = (await admin.call('helpdesk_list_tickets')).body.data.tickets;
    assert.equal((await admin.call('helpdesk_close_ticket', { id, solution: 'More memory' })).status, 200);
    await eventually(async () =>
      assert((await employee.notifications()).some(({ text }) => text === 'Solved: More memory')),
    );

    const { actions } = await employee.chat('borrow a laptop tomorrow');
    await employee.confirm(actions[0].id);
    await employee.confirm(actions[0].id);
    assert.deepEqual(
      calls.map(([url]) => url),
      ['/loans?dryRun=true', '/loans?dryRun=false'],
    );
    assert(calls[1][1].endsWith(actions[0].id));
  } finally {
    await stack.stop();
    await inventory.close();
  }
}

try {
  copyCheckout();
  npm('atrium', '--', 'new', 'helpdesk');
  npm('test', '--', 'apps/helpdesk');
  const [helpDesk, api] = readFileSync(join(ROOT, 'docs/new-department.md'), 'utf8').split(
    '## A tool in front of',
  );
  const written = follow(helpDesk);
  assert(written > 0 && written < MOST_LINES, `The help desk takes ${written} lines`);
  follow(api);
  npm('schema', '--', 'migration', 'helpdesk', 'solution');
  await tryOut(await import(pathToFileURL(join(copy, 'packages/testing/dist/index.js')).href));
  console.log(`The generated department answers, and the guide's help desk takes ${written} lines.`);
} finally {
  rmSync(copy, { recursive: true, force: true });
}
