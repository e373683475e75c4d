import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StartError } from '../../packages/processes/dist/index.js';
import { PROVIDERS, SETTINGS_CHANNEL } from '../../packages/service/dist/settings/index.js';
import { filesUnder, packageFolders, ROOT, withDependencies } from '../launcher/workspace.mjs';

const NAME = '[A-Z][A-Z\\d_]*[A-Z\\d]';
const READS = new RegExp(
  [
    `\\benv(?:\\.|\\[['"])(${NAME})\\b`,
    `['"]((?:ATRIUM|OTEL)_${NAME})['"]`,
    `\\b(ATRIUM_${NAME})[:,]`,
    `\\{([^{}]*)\\} = (?:process\\.)?env\\b`,
  ].join('|'),
  'g',
);

/** Some settings are read only once another is set. */
const SWITCHED_ON = [
  {},
  { ATRIUM_OIDC_ISSUER: 'https://id.example', OTEL_TRACES_EXPORTER: 'otlp' },
  ...PROVIDERS.map((provider) => ({
    ATRIUM_MODEL: `${provider}:maker/model`,
    ATRIUM_MODEL_KEY: 'key',
    ATRIUM_FALLBACK_MODEL: 'local',
    AZURE_OPENAI_ENDPOINT: 'https://azure.example',
  })),
];

/** The names that a source reads from the environment, or declares as Atrium's. */
export function namesIn(source) {
  return [...source.matchAll(READS)].flatMap(
    ([, ...groups]) => groups.join(' ').match(new RegExp(`\\b${NAME}\\b`, 'g')) ?? [],
  );
}

/** Of the apps and the packages that they run, without the tools for development. */
function shippedSources() {
  const shipped = withDependencies(packageFolders(['apps']));
  return [...shipped].flatMap((folder) => filesUnder(join(folder, 'src'), /^generated$|\.test\.ts$/));
}

/** Builds every class of settings, and notes the schemas with which they read. */
async function schemasIn(sources) {
  const schemas = new Map();
  subscribe(SETTINGS_CHANNEL, ({ shape }) => {
    for (const [name, schema] of Object.entries(shape)) if (!schemas.has(name)) schemas.set(name, schema);
  });
  const built = (file) => join(ROOT, file.slice(ROOT.length).replace('/src/', '/dist/').replace(/ts$/, 'js'));
  const load = (file) => import(pathToFileURL(built(file)).href);
  const { hostSettings } = await load(join(ROOT, 'apps/cli/src/host-connection.ts'));
  const readers = [hostSettings];
  for (const file of sources.filter((each) => each.endsWith('settings.ts')))
    for (const [name, Class] of Object.entries(await load(file)))
      if (name.endsWith('Settings') && /^[A-Z]/.test(name))
        readers.push((env) => (/^(App|Stack)Settings$/.test(name) ? new Class('demo', env) : new Class(env)));

  for (const env of SWITCHED_ON)
    for (const read of readers) {
      try {
        read(env);
      } catch (error) {
        if (!(error instanceof StartError)) throw error;
      }
    }
  return schemas;
}

/** Each name that the code reads, with its schema where it has one. */
export async function settingsReadByCode() {
  const sources = shippedSources();
  const scanned = [...sources, join(ROOT, 'scripts/launcher/build-folder.mjs')];
  const names = scanned.flatMap((file) => namesIn(readFileSync(file, 'utf8')));
  return new Map([...names.map((name) => [name, undefined]), ...(await schemasIn(sources))]);
}
