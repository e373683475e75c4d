import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const SCRIPTS_WITH_FLAGS = ['bench', 'eval', 'faults'];

const helpOf = (...args) => execFileSync(process.execPath, [...args, '--help'], { encoding: 'utf8' });

/** The first column of a section of Commander's help. */
function entriesIn(help, heading) {
  const section = help.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '';
  return [...section.matchAll(/^ {2}(\S+(?: \S+)*)/gm)].map(([, entry]) => entry);
}

function describeCommand(name, help) {
  const flags = entriesIn(help, 'Options').flatMap((entry) =>
    entry.match(/(?<=^| )-[\w-]+/g).map((flag) => (/[<[]/.test(entry) ? `${flag} <value>` : flag)),
  );
  const places = (help.split('\n')[0].match(/[<[](?!options\])[^>\]]+/g) ?? []).map((place, index) => ({
    name: `argument ${index + 1}`,
    isRequired: place.startsWith('<'),
  }));
  return {
    [`${name} takes`]: [...places.map((place) => place.name), ...flags],
    [`${name} requires`]: places.filter(({ isRequired }) => isRequired).map((place) => place.name),
  };
}

/** The `atrium` command and the npm scripts, as their own help describes them. */
export async function commandsOf(root) {
  const cli = join(root, 'apps/cli/dist/main.js');
  const commands = entriesIn(helpOf(cli), 'Commands')
    .map((entry) => entry.split(' ')[0])
    .filter((command) => command !== 'help');

  const { TASKS } = await import(pathToFileURL(join(root, 'scripts/launcher/tasks.mjs')).href);
  const { scripts, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const taskOf = (script) => TASKS[scripts[script]?.split(' ')[2]];
  return Object.assign(
    { 'command programs': Object.keys(bin), 'command npm run': Object.keys(scripts).filter(taskOf) },
    ...commands.map((command) => describeCommand(`command atrium ${command}`, helpOf(cli, command))),
    ...SCRIPTS_WITH_FLAGS.filter(taskOf).map((script) =>
      describeCommand(`command npm run ${script}`, helpOf(...taskOf(script)([], root)[0].args)),
    ),
  );
}
