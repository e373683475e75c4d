import { employeeChanged, type Person, personSchema } from '@atrium/contracts';
import type { MigrationSet, Sql } from '@atrium/database';
import { Inbox } from '@atrium/events';
import { type CallContext, Refusal } from '@atrium/mcp-kit';
import { Global, Injectable, Module } from '@nestjs/common';
import { messages } from './messages.js';

export const directoryMigrations: MigrationSet = {
  schema: 'directory',
  folder: new URL('../migrations/', import.meta.url),
};

/** This department's copy of the people that HR announces, so that it works while HR is down. */
@Injectable()
export class Directory {
  constructor(inbox: Inbox) {
    inbox.on(employeeChanged, (db, person) => this.store(db, [person]));
  }

  /** Apart from HR's events, only the demo company is stored this way. */
  async store(db: Sql, people: Person[]): Promise<void> {
    const json = JSON.stringify(people.map((person) => personSchema.parse(person)));
    await db.$executeRaw`
      INSERT INTO directory.people (id, person)
      SELECT (person ->> 'id')::uuid, person FROM jsonb_array_elements(${json}::jsonb) AS person
      ON CONFLICT (id) DO UPDATE SET person = excluded.person`;
  }

  /** Undefined until HR's announcement of the person has arrived. */
  async get(db: Sql, id: string): Promise<Person | undefined> {
    const [row] = await db.$queryRaw<{ person: unknown }[]>`
      SELECT person FROM directory.people WHERE id = ${id}::uuid`;
    return row && personSchema.parse(row.person);
  }

  /** The caller's own record, or a refusal that says why there is none. */
  async caller({ db, employeeId }: CallContext): Promise<Person> {
    const person = await this.get(db, employeeId);
    if (person) return person;
    throw new Refusal({
      code: 'employee_not_known',
      status: 409,
      reason: messages.notArrived(),
      nextStep: messages.tryLater(),
    });
  }

  /** By id. Those who have not been announced are left out. */
  async names(db: Sql, ids: string[]): Promise<Map<string, string>> {
    const rows = await db.$queryRaw<{ id: string; name: string }[]>`
      SELECT id::text, person ->> 'name' AS name FROM directory.people WHERE id = ANY(${ids}::uuid[])`;
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}

@Global()
@Module({ providers: [Directory], exports: [Directory] })
export class DirectoryModule {}
