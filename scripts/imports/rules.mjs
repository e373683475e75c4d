import { basename } from 'node:path';
import { packageFolders, readManifest } from '../launcher/workspace.mjs';

/** From the top. A folder may import from its own layer and from those below. */
const HOST_LAYERS = [
  'channels',
  'admin',
  'assistant',
  'servers|models',
  'identity|notifications',
  'platform',
];

/** A test may start the whole app, whatever folder it lies in. */
export const TEST_FILE = '\\.test\\.tsx?$';

const layerRules = HOST_LAYERS.slice(1).map((layer, index) => ({
  name: 'host-layers-point-down',
  from: { path: `^apps/host/src/(${layer})/`, pathNot: TEST_FILE },
  to: { path: `^apps/host/src/(${HOST_LAYERS.slice(0, index + 1).join('|')})/` },
}));

/** An import by name that does not resolve is reported under that name. */
const appRule = (folder) => ({
  name: 'no-import-of-an-app',
  from: { pathNot: `^apps/${basename(folder)}/` },
  to: { path: `^(apps/${basename(folder)}|${readManifest(folder).name})(/|$)` },
});

/** dependency-cruiser's forbidden imports. */
export const forbiddenIn = (root) =>
  [...packageFolders(['apps'], root).map(appRule), ...layerRules].map((rule) => ({
    ...rule,
    severity: 'error',
  }));
