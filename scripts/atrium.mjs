#!/usr/bin/env node
// The installed `atrium` command. Like the launcher, it needs only Node 20 and no package.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildFolder } from './launcher/build-folder.mjs';
import { IS_CHECKOUT, ROOT } from './launcher/workspace.mjs';

// What `npx --package` leaves here would redirect the launcher's own npx.
for (const name of ['package', 'call', 'global']) delete process.env[`npm_config_${name}`];

const root = IS_CHECKOUT ? ROOT : buildFolder();
process.argv.splice(2, 0, 'atrium');
await import(pathToFileURL(join(root, 'scripts/launch.mjs')).href);
