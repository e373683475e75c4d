import { readdir } from 'node:fs/promises';

const PRISMA = new URL('../../../prisma/', import.meta.url);

export function schemaFile(app: string): URL {
  return new URL(`${app}/schema.prisma`, PRISMA);
}

export function migrationsFolder(app: string): URL {
  return new URL(`${app}/migrations/`, PRISMA);
}

export async function appsWithSchemas(): Promise<string[]> {
  const entries = await readdir(PRISMA, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}
