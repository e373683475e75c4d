// Prints, as JSON, all that a built checkout offers to other programs. It needs TEST_POSTGRES_URL.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { apiOf } from './api.mjs';
import { commandsOf } from './commands.mjs';
import { exportsOf } from './exports.mjs';

/** Each variable that the code reads, with its words if it takes only some, as the error for a wrong one lists them. */
async function settingsOf(root) {
  const reader = await import(pathToFileURL(join(root, 'scripts/settings/read-by-code.mjs')).href);
  const settings = [...(await reader.settingsReadByCode())].map(([name, schema]) => {
    const words = /^one of (.*)/.exec(schema?.safeParse(0).error?.issues[0].message ?? '')?.[1];
    return [`setting ${name}`, words?.split(', ') ?? []];
  });
  return Object.fromEntries(settings);
}

const root = resolve(process.argv[2] ?? '.');
const surface = {};
for (const read of [commandsOf, settingsOf, exportsOf, apiOf]) Object.assign(surface, await read(root));
console.log(JSON.stringify(surface));
