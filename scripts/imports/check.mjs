// Checks with dependency-cruiser that imports point one way: node scripts/imports/check.mjs [root]
import { relative, resolve } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { packageFolders, readManifest, ROOT } from '../launcher/workspace.mjs';
import { importsInFolderCycles } from './folder-cycles.mjs';
import { forbiddenIn, TEST_FILE } from './rules.mjs';

const root = resolve(process.argv[2] ?? ROOT);
process.chdir(root);

const { output } = await cruise(['apps', 'packages'], {
  validate: true,
  ruleSet: { forbidden: forbiddenIn(root) },
  // Imports of types count too.
  tsPreCompilationDeps: true,
  doNotFollow: { path: '(^|/)(node_modules|dist|generated)(/|$)' },
});

const sourceImports = output.modules
  .filter(({ source }) => /^[^/]+\/[^/]+\/src\//.test(source) && !new RegExp(TEST_FILE).test(source))
  .flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
  );

function appsListedBy(folder) {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = readManifest(folder);
  const listed = { ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies };
  return packageFolders(['apps'], root)
    .map((app) => readManifest(app).name)
    .filter((name) => name in listed);
}

const problems = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
  ...packageFolders(undefined, root).flatMap((folder) =>
    appsListedBy(folder).map((app) => `no-import-of-an-app: ${relative(root, folder)}/package.json → ${app}`),
  ),
  ...importsInFolderCycles(sourceImports).map(({ from, to }) => `no-cycle-between-folders: ${from} → ${to}`),
];

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log(`The imports of ${output.summary.totalCruised} modules point one way.`);
