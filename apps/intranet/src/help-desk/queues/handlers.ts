import { Directory, hasLeft } from '@atrium/directory';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import type { Db } from '../../db.js';
import { Duties } from '../../duties.js';
import type { HelpQueue } from '../../generated/prisma/client.js';
import type { readersSchema } from './queues.js';

/** Those whom the queues name. */
@Injectable()
export class Handlers {
  constructor(
    private readonly duties: Duties,
    private readonly directory: Directory,
  ) {
    duties.declare('request_handler', async (db) =>
      (await db.helpQueue.findMany()).flatMap(({ handlerIds }) => handlerIds),
    );
  }

  announce(db: Db): Promise<void> {
    return this.duties.announce(db, 'request_handler');
  }

  async readersOf(db: Db, queue: HelpQueue, now: Temporal.Instant): Promise<z.infer<typeof readersSchema>> {
    const people = await this.directory.getMany(db, queue.handlerIds);
    const handlers = people.filter((person) => !hasLeft(person, now)).map(({ name }) => name);
    return { role: queue.role, handlers: handlers.toSorted() };
  }

  /** For an erasure. */
  async forget(db: Db, employeeId: string): Promise<void> {
    await db.helpRequest.updateMany({ where: { assigneeId: employeeId }, data: { assigneeId: null } });
    const changed = await db.$executeRaw`
      UPDATE help_queues SET handler_ids = array_remove(handler_ids, ${employeeId}::uuid), version = version + 1
      WHERE ${employeeId}::uuid = ANY(handler_ids)`;
    if (changed > 0) await this.announce(db);
  }
}
