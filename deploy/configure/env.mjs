import { createPrivateKey, createPublicKey } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export const HOST = 'host';
const ASSIGNMENT = /^\s*(?:export\s+)?(\w+)\s*=\s*(['"]?)(.*?)\2(?:\s+#.*|\s*)$/;

export const prefixOf = (app) => app.toUpperCase().replaceAll('-', '_');

const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split(/\r?\n/) : []);

export function readEnv(file) {
  const found = linesOf(file).map((line) => ASSIGNMENT.exec(line));
  return Object.fromEntries(found.filter(Boolean).map(([, name, , value]) => [name, value]));
}

/** Keeps the file's other lines. The quotes are those that Compose and a shell both read. */
export function writeEnv(file, values) {
  const others = linesOf(file).filter((line) => !Object.hasOwn(values, ASSIGNMENT.exec(line)?.[1] ?? ''));
  const lines = [...others, ...Object.entries(values).map(([name, value]) => `${name}='${value}'`)];
  const draft = new URL(`${file.href}.partial`);
  writeFileSync(draft, `${lines.join('\n')}\n`, { mode: 0o600, flush: true });
  renameSync(draft, file);
}

/** There are several while a key is being rotated. */
function publicKeys(variable, env) {
  try {
    return env[variable]
      .split(',')
      .map((text) => createPrivateKey({ key: Buffer.from(text, 'base64'), type: 'pkcs8', format: 'der' }))
      .map((key) => createPublicKey(key).export({ type: 'spki', format: 'der' }).toString('base64'))
      .join();
  } catch {
    throw new Error(`${variable} in .env is not a signing key.`);
  }
}

/** The value of `ATRIUM_SERVERS`. */
export function serversOf(apps, env, nameOf) {
  const entries = apps.map((app) => [
    app,
    {
      url: app === HOST ? undefined : `http://${nameOf(app)}:3000/mcp`,
      publicKey: publicKeys(`${prefixOf(app)}_SIGNING_KEY`, env),
    },
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}
