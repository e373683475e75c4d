import { personSchema } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { type CallContext, PersonLookup, type PersonMatch } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { isEmployed } from './employment.js';
import { nameWords } from './name-words.js';

@Injectable()
export class DirectoryLookup extends PersonLookup {
  /** By id, email, staff number or exact name, each through its index. */
  async matches({ db, now }: CallContext, references: string[]): Promise<PersonMatch[]> {
    const wanted = references.map((reference) => {
      const isId = isUuid(reference);
      const words = isId || reference.includes('@') ? [] : nameWords(reference);
      return { reference, id: isId ? reference : null, words: words.length > 0 ? words : null };
    });
    const rows = await db.$queryRaw<{ reference: string; person: unknown }[]>`
      SELECT reference, found.person
      FROM jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb) AS wanted (reference text, id uuid, words text[]), LATERAL (
        SELECT person FROM directory.people WHERE id = wanted.id
        UNION SELECT person FROM directory.people WHERE lower(person ->> 'email') = lower(reference)
        UNION SELECT person FROM directory.people
          WHERE lower(ltrim(person ->> 'staffNumber', '0')) = lower(ltrim(reference, '0'))
        UNION SELECT person FROM directory.people
          WHERE words IS NOT NULL AND search_words @> words AND person ->> 'name' = reference
      ) AS found`;
    return rows.flatMap(({ reference, person: stored }) => {
      const person = personSchema.parse(stored);
      return person.removed
        ? []
        : { reference, id: person.id, name: person.name, isCurrent: isEmployed(person, now.toInstant()) };
    });
  }
}
