import { employeeChanged, type Person, personSchema } from '@atrium/contracts';
import type { MigrationSet, Sql } from '@atrium/database';
import { Inbox } from '@atrium/events';
import { Global, Injectable, Module } from '@nestjs/common';

export const directoryMigrations: MigrationSet = {
  schema: 'directory',
  folder: new URL('../migrations/', import.meta.url),
};

/** This department's copy of the people that HR announces, so that it works while HR is down. */
@Injectable()
export class Directory {
  constructor(inbox: Inbox) {
    inbox.on(employeeChanged, async (db, person) => {
      await db.$executeRaw`
        INSERT INTO directory.people (id, person) VALUES (${person.id}::uuid, ${JSON.stringify(person)}::jsonb)
        ON CONFLICT (id) DO UPDATE SET person = excluded.person`;
    });
  }

  /** Undefined until HR's announcement of the person has arrived. */
  async get(db: Sql, id: string): Promise<Person | undefined> {
    const [row] = await db.$queryRaw<{ person: unknown }[]>`
      SELECT person FROM directory.people WHERE id = ${id}::uuid`;
    return row && personSchema.parse(row.person);
  }
}

@Global()
@Module({ providers: [Directory], exports: [Directory] })
export class DirectoryModule {}
