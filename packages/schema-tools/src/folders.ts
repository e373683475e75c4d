import { readdir, readFile } from 'node:fs/promises';

const PRISMA = new URL('../../../prisma/', import.meta.url);

export function schemaFolder(app: string): URL {
  return new URL(`${app}/`, PRISMA);
}

export async function schemaFiles(app: string): Promise<{ path: string; content: string }[]> {
  const paths = (await readdir(schemaFolder(app))).filter((name) => name.endsWith('.prisma')).toSorted();
  return Promise.all(
    paths.map(async (path) => ({ path, content: await readFile(new URL(path, schemaFolder(app)), 'utf8') })),
  );
}

export function migrationsFolder(app: string): URL {
  return new URL(`${app}/migrations/`, PRISMA);
}

export async function appsWithSchemas(): Promise<string[]> {
  const entries = await readdir(PRISMA, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}
