// Writes surface.jsonl: what a release offers, as far as its docs show it. Give it a built checkout of the release.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startScratchPostgres } from '../../packages/local-postgres/dist/index.js';
import { PINNED } from './compare.mjs';

const root = resolve(process.argv[2] ?? '.');
const textOf = (...patterns) =>
  execFileSync('git', ['ls-files', ...patterns], { cwd: root, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n');

const codeIn = (...pages) =>
  textOf(...pages)
    .match(/```[^]*?```|`[^`\n]+`/g)
    .join('\n');
const wordsInDocs = new Set(codeIn('*.md').match(/\w+/g));
const codeForAuthors =
  codeIn(...['kit', 'new-department', 'approvals', 'imports', 'privacy'].map((page) => `docs/${page}.md`)) +
  textOf('apps/cli/template');

function isExportShown(item) {
  const [name, member] = item.split('.');
  if (!new RegExp(`\\b${name}\\b`).test(codeForAuthors)) return false;
  if (!member || name === 'field') return true;
  // As in `company.mcp(` for a `TestCompany`.
  const instance = name.replace(/^.+(?=[A-Z])/, '');
  return new RegExp(`${instance}\\.${member}\\b|\`${member}\``, 'i').test(codeForAuthors);
}

/** A result's own fields, and those of the objects in it. */
function isFieldShown(item) {
  const names = item.split(':')[0].replaceAll('[]', '').split('.');
  return names.length <= 2 && wordsInDocs.has(names.at(-1));
}

function shown([subject, items]) {
  if (subject.startsWith('setting ')) return wordsInDocs.has(subject.split(' ')[1]) ? [[subject, items]] : [];
  if (subject.startsWith('package ')) return [[subject, items.filter(isExportShown)]];
  return [[subject, subject.endsWith(' returns') ? items.filter(isFieldShown) : items]];
}

const postgres = await startScratchPostgres();
try {
  const json = execFileSync(
    process.execPath,
    [fileURLToPath(new URL('surface.mjs', import.meta.url)), root],
    {
      env: { ...process.env, TEST_POSTGRES_URL: postgres.url },
      maxBuffer: Infinity,
    },
  );
  const pinned = Object.entries(JSON.parse(json)).flatMap(shown);
  writeFileSync(PINNED, pinned.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
} finally {
  await postgres.stop();
}
