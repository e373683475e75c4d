// Builds the apps for running only: the same JavaScript as Turbo's build, with no type check and no declarations.
import { exec } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFolders, readManifest, ROOT, withDependencies } from './launcher/workspace.mjs';

const SCRIPTS = join(ROOT, 'scripts');
const UNCHECKED_TSC = 'tsc --noCheck --noResolve --declaration false --types null';

async function build(folder) {
  const { generate, build } = readManifest(folder).scripts;
  const tools = [folder, SCRIPTS].map((each) => join(each, 'node_modules/.bin'));
  const env = { ...process.env, PATH: [...tools, process.env.PATH].join(delimiter) };
  for (const command of [generate, build === 'tsc' ? UNCHECKED_TSC : build].filter(Boolean))
    await promisify(exec)(command, { cwd: folder, env }).catch(({ stdout, stderr }) => {
      console.error(`"${command}" failed in ${folder}:\n${stdout}${stderr}`);
      process.exitCode = 1;
    });
}

const apps = packageFolders(['apps']);
const used = withDependencies([...apps, SCRIPTS]);
// Unchecked, a package needs no other. The apps need them to generate their clients and to bundle.
await Promise.all(
  packageFolders(['packages'])
    .filter((folder) => used.has(folder))
    .map(build),
);
if (!process.exitCode) await Promise.all(apps.map(build));
