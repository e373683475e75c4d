import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CommandError, EXIT } from '../exit.js';

const TEMPLATE = fileURLToPath(new URL('../../template/', import.meta.url));
const NAME = /^(?=.{2,24}$)[a-z][a-z\d]*(?:-[a-z\d]+)*$/;
/** PostgreSQL's own databases and roles, and the prefixes of the host's own tools. */
const RESERVED =
  /^(?:postgres|template[01]|public|none|pg-.*|atrium|time|catalog|approvals|notifications|accounts)$/;

export const foldersOf = (root: string, name: string): { app: string; prisma: string } => ({
  app: join(root, 'apps', name),
  prisma: join(root, 'prisma', name),
});

export function requireFreeName(root: string, name: string): void {
  if (!NAME.test(name)) {
    const rule = '2 to 24 lower-case letters, digits and single hyphens, starting with a letter';
    throw new CommandError(`A department's name is ${rule}, such as "helpdesk".`, EXIT.usage);
  }
  if (RESERVED.test(name))
    throw new CommandError(`The name "${name}" is reserved; choose another.`, EXIT.usage);
  const taken = [...Object.values(foldersOf(root, name)), join(root, 'packages', name)].find(existsSync);
  if (taken) throw new CommandError(`${relative(root, taken)} already exists; choose another name.`);
}

/** Writes the template under the department's name. */
export function scaffold(root: string, name: string): void {
  const values = {
    __name__: name,
    __prefix__: name.replaceAll('-', '_'),
    __words__: name.replaceAll('-', ' '),
  };
  for (const [part, folder] of Object.entries(foldersOf(root, name))) {
    const source = join(TEMPLATE, part);
    for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((each) =>
      each.endsWith('.tpl'),
    )) {
      const target = join(folder, file.replace(/\.tpl$/, ''));
      const text = readFileSync(join(source, file), 'utf8');
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(
        target,
        Object.entries(values).reduce((all, [mark, value]) => all.replaceAll(mark, value), text),
      );
    }
  }
}
