// Writes docs/settings.md from the code that reads the settings; with --check it only compares.
import { savePage } from './generated-page.mjs';
import { NOT_SETTINGS, SECTIONS } from './settings/meanings.mjs';
import { settingsReadByCode } from './settings/read-by-code.mjs';

const INTRODUCTION = `# Settings

Settings are environment variables. A wrong one is named before anything starts, and an empty one counts as not set.
\`npm run reference\` writes this page from the code and \`scripts/settings/meanings.mjs\`.`;

/** As the error for a wrong value puts it. */
function valuesOf(schema) {
  const expected = schema?.safeParse(0).error?.issues[0].message ?? 'Invalid';
  if (expected.startsWith('Invalid')) return 'text';
  return expected
    .replace(/^one of (.*)/, (_, words) => words.replaceAll(/[^\s,]+/g, '`$&`'))
    .replaceAll(/\{.*\}|<provider>:<model name>|<email>|\b\w+:\/\/(?= )/g, '`$&`');
}

function defaultOf(schema) {
  const unset = schema?.safeParse(undefined);
  if (unset && !unset.success) return 'required';
  return String(unset?.data ?? '').replace(/.+/, '`$&`');
}

const read = await settingsReadByCode();
const described = new Set(SECTIONS.flatMap(({ settings }) => Object.keys(settings)));
const mistakes = [
  ...[...read.keys()]
    .filter((name) => !described.has(name) && !NOT_SETTINGS.has(name))
    .map((name) => `The code reads ${name}; describe it in scripts/settings/meanings.mjs.`),
  ...[...described]
    .filter((name) => !read.has(name))
    .map((name) => `No code reads ${name}; remove it from scripts/settings/meanings.mjs.`),
];

function row([name, meaning]) {
  const { means, usual = defaultOf(read.get(name)) } =
    typeof meaning === 'string' ? { means: meaning } : meaning;
  return `| \`${name}\` | ${means} | ${valuesOf(read.get(name))} | ${usual} |`;
}

if (mistakes.length > 0) {
  console.error(mistakes.join('\n'));
  process.exitCode = 1;
} else {
  const sections = SECTIONS.flatMap(({ title, about, settings }) => [
    `## ${title}`,
    about,
    ['| Variable | Meaning | Takes | Default |', '|-|-|-|-|', ...Object.entries(settings).map(row)].join(
      '\n',
    ),
  ]);
  await savePage('docs/settings.md', [INTRODUCTION, ...sections]);
}
