import type { Person } from '@atrium/contracts';
import { Directory, hasLeft } from '@atrium/directory';
import { button, type ChoiceDraft, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import { Duties } from '../duties.js';
import { messages } from './messages.js';
import { namedIn } from './readers.js';
import { refuse } from './refusals.js';

export const MOST_HANDLERS = 20;

function handlerChoices(db: Db): Promise<ChoiceDraft[]> {
  return db.$queryRaw`
    SELECT person ->> 'email' AS value, person ->> 'name' AS label
    FROM concern_handlers JOIN directory.people ON id = employee_id ORDER BY label`;
}

export const leaveOutField = field
  .custom('choice', z.array(z.string().max(254)).max(MOST_HANDLERS))(
    messages.leaveOut(),
    'Handlers who must not read it. By default those whom it names',
    { choices: handlerChoices },
  )
  .optional();

export interface Audience {
  readers: Person[];
  leftOut: Person[];
}

/** The people whom HR has named to receive confidential reports. */
@Injectable()
export class Handlers {
  constructor(
    private readonly directory: Directory,
    duties: Duties,
  ) {
    duties.declare('concern_handler', (db) => this.ids(db));
  }

  async ids(db: Db): Promise<string[]> {
    return (await db.concernHandler.findMany()).map(({ employeeId }) => employeeId);
  }

  /** Without those who have left, by name. */
  async current(db: Db, now: Temporal.Instant): Promise<Person[]> {
    return (await this.directory.getMany(db, await this.ids(db)))
      .filter((person) => !hasLeft(person, now))
      .toSorted((one, other) => one.name.localeCompare(other.name));
  }

  async readersOf(db: Db, { readerIds }: { readerIds: string[] }, now: Temporal.Instant): Promise<Person[]> {
    return (await this.current(db, now)).filter(({ id }) => readerIds.includes(id));
  }

  /** Who would read the caller's report. Nobody handles their own. */
  async audienceFor(context: Context, text: string, leaveOut: string[] | undefined): Promise<Audience> {
    const reporter = await this.directory.caller(context);
    const all = (await this.current(context.db, context.now.toInstant())).filter(
      ({ id }) => id !== reporter.id,
    );
    const alternatives = [
      button(messages.writeToHr(), 'intranet_open_request', { queue: 'hr', message: text }),
    ];
    if (all.length === 0) throw refuse.noHandlers(undefined, { alternatives });

    const named = namedIn(text, all);
    const leftOut = leaveOut
      ? await this.among(context.db, all, leaveOut)
      : named.length < all.length
        ? named
        : [];
    const readers = all.filter((person) => !leftOut.includes(person));
    if (readers.length === 0) throw refuse.nobodyLeft();
    for (const reader of readers) {
      if (named.includes(reader)) context.warn(messages.readerIsNamed({ name: reader.name }));
      if (reader.id === reporter.managerId) context.warn(messages.readerIsManager({ name: reader.name }));
    }
    return { readers, leftOut };
  }

  /** A name that fits nobody is refused: passing over it would let them read after all. */
  private async among(db: Db, handlers: Person[], queries: string[]): Promise<Person[]> {
    const ids: string[] = [];
    const named = await this.ids(db);
    for (const query of queries) {
      const found = (await this.directory.matching(db, query)).filter(({ id }) => named.includes(id));
      if (found.length === 0)
        throw refuse.notAHandler({ query, names: format.list(handlers.map(({ name }) => name)) });
      ids.push(...found.map(({ id }) => id));
    }
    return handlers.filter(({ id }) => ids.includes(id));
  }
}
