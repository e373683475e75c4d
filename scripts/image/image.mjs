import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { HEAP_FLAGS } from '../../packages/processes/dist/child.js';
import { ROOT } from '../launcher/workspace.mjs';

/** The instructions of each stage, as `[keyword, rest]`. */
function stages() {
  const text = readFileSync(join(ROOT, 'Dockerfile'), 'utf8').replaceAll('\\\n', '');
  return text
    .split(/^(?=FROM )/m)
    .slice(1)
    .map((stage) => [...stage.matchAll(/^([A-Z]+) +(.*)$/gm)].map((match) => match.slice(1)));
}

/** Does what the Dockerfile says, from a checkout that is already built, with `root` in place of `/`. */
export async function buildImage(args, root, nodeFolder) {
  const [build, final] = stages();
  const all = (stage, keyword) => stage.filter(([each]) => each === keyword).map(([, rest]) => rest);
  const place = (text) => text.replaceAll(/(?<=^|[ =:"])\/(app|models)\b/g, `${root}$&`);
  const variablesOf = (stage) => ({
    PATH: `${nodeFolder}:/usr/bin:/bin`,
    ...Object.fromEntries(
      all(stage, 'ARG')
        .map((arg) => arg.split('='))
        .map(([name, usual]) => [name, args[name] ?? usual]),
    ),
  });
  const last = (keyword) => fill(all(final, keyword).at(-1));
  const fill = (text) => place(text).replaceAll(/\$(\w+)/g, (_, name) => variablesOf(final)[name] ?? '');

  for (const line of all(build, 'RUN')) {
    const env = {
      ...process.env,
      ...variablesOf(build),
      PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    };
    await promisify(execFile)('sh', ['-c', place(line)], { cwd: ROOT, env });
  }
  assert.deepEqual(all(final, 'COPY'), ['--from=build /app /app']);
  assert(
    last('FROM').startsWith(`node:${process.versions.node}-`),
    'The image has another Node than the tests',
  );
  const [uid, gid] = last('USER').split(':').map(Number);
  assert(uid > 0 && gid > 0, 'Kubernetes needs a user that is a number, and not root');
  const command = JSON.parse(last('CMD'));
  for (const flag of HEAP_FLAGS) assert(command.includes(flag), `The image starts without ${flag}`);
  return {
    uid,
    gid,
    tree: join(root, 'app'),
    cwd: last('WORKDIR'),
    env: Object.fromEntries(
      all(final, 'ENV')
        .flatMap((line) => fill(line).split(/\s+/))
        .map((pair) => pair.split('=')),
    ),
    command,
    healthCheck: JSON.parse(last('HEALTHCHECK').split(' CMD ')[1]),
  };
}
