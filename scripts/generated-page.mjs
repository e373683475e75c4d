import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './launcher/workspace.mjs';

/** Writes a page of the docs; with --check it only compares. */
export async function savePage(name, paragraphs) {
  const filepath = join(ROOT, name);
  const page = await format(paragraphs.join('\n\n'), { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    writeFileSync(filepath, page);
    console.log(`Wrote ${name}.`);
  } else if (readFileSync(filepath, 'utf8').replaceAll('\r\n', '\n') === page) {
    console.log(`${name} is up to date.`);
  } else {
    console.error(`${name} is stale. Run "npm run reference".`);
    process.exitCode = 1;
  }
}
