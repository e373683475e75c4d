import { type Person, personSchema } from '@atrium/contracts';
import type { Sql } from '@atrium/database';

// Every listing of tools asks for these. Each query hops from one value to the next in an index, where DISTINCT would read everyone.

/** Those that anyone works in, by code. */
export async function staffedOffices(db: Sql): Promise<Person['office'][]> {
  const rows = await db.$queryRaw<{ office: unknown }[]>`
    WITH RECURSIVE found (office) AS (
      (SELECT person -> 'office' FROM directory.people ORDER BY person #>> '{office,code}' LIMIT 1)
      UNION ALL
      SELECT next.office FROM found, LATERAL (
        SELECT person -> 'office' AS office FROM directory.people
        WHERE person #>> '{office,code}' > found.office ->> 'code' ORDER BY person #>> '{office,code}' LIMIT 1) AS next)
    SELECT office FROM found`;
  return rows.map(({ office }) => personSchema.shape.office.parse(office));
}

/** Those that anyone works in, by name. */
export async function staffedDepartments(db: Sql): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string }[]>`
    WITH RECURSIVE found (name) AS (
      SELECT ''
      UNION ALL
      SELECT (SELECT min(person ->> 'department') FROM directory.people WHERE person ->> 'department' > name)
      FROM found WHERE name IS NOT NULL)
    SELECT name FROM found WHERE name <> ''`;
  return rows.map(({ name }) => name);
}
