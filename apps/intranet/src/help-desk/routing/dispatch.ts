import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import type { HelpQueue } from '../../generated/prisma/client.js';
import { activeQueues, queueCalled } from '../queues/queues.js';
import { Teams } from '../queues/teams.js';
import { Router } from './router.js';

/** Its handlers already read what is most private, so a stray request is safest there. */
const FALLBACK = 'hr';

/** `as_stand_in`: nobody handles the queue that it belongs in. */
export const chosenSchema = z.enum(['by_caller', 'by_description', 'by_default', 'as_stand_in']);

interface Destination {
  queue: HelpQueue;
  chosen: z.infer<typeof chosenSchema>;
}

/** Finds a new request a queue in which someone will read it. */
@Injectable()
export class Dispatch {
  constructor(
    private readonly router: Router,
    private readonly teams: Teams,
  ) {}

  async choose({ db, now }: Context, message: string, named: string | undefined): Promise<Destination> {
    const queues = await activeQueues(db);
    if (named) return { queue: queueCalled(queues, named), chosen: 'by_caller' };
    const routed = await this.router.route(message, queues);
    const best: Destination = {
      queue: routed ?? queueCalled(queues, FALLBACK),
      chosen: routed ? 'by_description' : 'by_default',
    };
    for (const queue of new Set([best.queue, ...queues]))
      if (!(await this.teams.of(db, queue, now.toInstant())).hasNobody())
        return queue === best.queue ? best : { queue, chosen: 'as_stand_in' };
    return best;
  }
}
