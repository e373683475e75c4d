import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { schemaFolder } from './folders.js';

export function generateClient(app: string): void {
  const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
  const { status } = spawnSync(
    process.execPath,
    [cli, 'generate', '--schema', fileURLToPath(schemaFolder(app))],
    {
      stdio: 'inherit',
      // `generate` never runs the schema engine, but downloads one unless it is shown some executable.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
    },
  );
  process.exitCode = status ?? 1;
}
