import { employeeChanged, type Person, personSchema } from '@atrium/contracts';
import { isUuid, type Sql } from '@atrium/database';
import { Inbox } from '@atrium/events';
import { type CallContext } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { type CallFor, theOneMeant } from './lookup.js';
import { nameWords, searchWords } from './name-words.js';
import { hasLeft } from './employment.js';
import { refuse } from './refusals.js';

type Row = { person: unknown };

const peopleIn = (rows: Row[]): Person[] => rows.map(({ person }) => personSchema.parse(person));

/** This department's copy of the people that HR announces, so that it works while HR is down. */
@Injectable()
export class Directory {
  constructor(inbox: Inbox) {
    inbox.onBatch(employeeChanged, (db, people) => this.store(db, people));
  }

  /** Apart from HR's events, only HR itself and the demo company store people. */
  async store(db: Sql, people: Person[]): Promise<void> {
    const json = JSON.stringify(
      people.map((person) => ({
        person: personSchema.parse(person),
        words: searchWords(person.name, person.preferredName),
      })),
    );
    await db.$executeRaw`
      INSERT INTO directory.people (id, person, search_words)
      SELECT (person ->> 'id')::uuid, person, words FROM jsonb_to_recordset(${json}::jsonb) AS given (person jsonb, words text[])
      ON CONFLICT (id) DO UPDATE SET person = excluded.person, search_words = excluded.search_words`;
  }

  /** Undefined until HR's announcement of the person has arrived. */
  async get(db: Sql, id: string): Promise<Person | undefined> {
    return (await this.getMany(db, [id]))[0];
  }

  async getMany(db: Sql, ids: string[]): Promise<Person[]> {
    if (ids.length === 0) return [];
    return peopleIn(
      await db.$queryRaw<
        Row[]
      >`SELECT person FROM directory.people WHERE id = ANY(${ids.filter(isUuid)}::uuid[])`,
    );
  }

  /** By email, staff number with or without its zeros, id, or words of a name. Leavers are included. */
  async matching(db: Sql, query: string): Promise<Person[]> {
    const key = query.normalize('NFKC').trim().toLowerCase();
    const exact = await db.$queryRaw<Row[]>`
      SELECT person FROM directory.people
      WHERE lower(person ->> 'email') = ${key} OR lower(ltrim(person ->> 'staffNumber', '0')) = ltrim(${key}, '0')
         OR id = ${isUuid(key) ? key : null}::uuid`;
    const words = nameWords(query);
    if (exact.length > 0 || key.includes('@') || words.length === 0) return peopleIn(exact);
    return peopleIn(
      await db.$queryRaw<Row[]>`
      SELECT person FROM directory.people WHERE search_words @> ${words}::text[] ORDER BY person ->> 'staffNumber'`,
    );
  }

  /** Any current colleague, or a refusal that says that there is none or lists the candidates. */
  async find({ db, now }: CallContext, query: string, callFor?: CallFor): Promise<Person> {
    const current = (await this.matching(db, query)).filter((person) => !hasLeft(person, now.toInstant()));
    const person = theOneMeant(query, current, callFor);
    if (person) return person;
    throw refuse.employeeNotFound({ query });
  }

  /** Those whose last day is set, whether or not it has passed. */
  async leavers(db: Sql): Promise<Person[]> {
    return peopleIn(
      await db.$queryRaw<Row[]>`SELECT person FROM directory.people WHERE person ->> 'lastDay' IS NOT NULL`,
    );
  }

  async reportsOf(db: Sql, managerIds: string[]): Promise<Person[]> {
    return peopleIn(
      await db.$queryRaw<
        Row[]
      >`SELECT person FROM directory.people WHERE person ->> 'managerId' = ANY(${managerIds}::text[])`,
    );
  }

  async withoutManager(db: Sql): Promise<Person[]> {
    return peopleIn(
      await db.$queryRaw<Row[]>`SELECT person FROM directory.people WHERE person ->> 'managerId' IS NULL`,
    );
  }

  /** On any dates. */
  async delegatingTo(db: Sql, delegateId: string): Promise<Person[]> {
    return peopleIn(
      await db.$queryRaw<Row[]>`
      SELECT person FROM directory.people WHERE person -> 'delegations' @> ${JSON.stringify([{ delegateId }])}::jsonb`,
    );
  }

  /** The caller's own record, or a refusal that says why there is none. */
  async caller({ db, employeeId }: CallContext): Promise<Person> {
    const person = await this.get(db, employeeId);
    if (person) return person;
    throw refuse.employeeNotKnown();
  }

  /** By id. Those who have not been announced are left out. */
  async names(db: Sql, ids: string[]): Promise<Map<string, string>> {
    const rows = await db.$queryRaw<{ id: string; name: string }[]>`
      SELECT id::text, person ->> 'name' AS name FROM directory.people WHERE id = ANY(${ids}::uuid[])`;
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}
