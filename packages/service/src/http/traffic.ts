import type { ServerResponse } from 'node:http';
import type { Database } from '@atrium/database';
import type { FastifyReply } from 'fastify';
import type { Log } from '../log.js';
import { JWKS_PATH } from '../tokens.js';
import { requestLocale } from './locale.js';
import { messages } from './messages.js';
import { ProblemError, RETRY_AFTER_SECONDS } from './problem.js';

export const OVERLOADED = 'overloaded';

/** Well below what a query may wait, so that requests are turned away before those that were let in fail. */
const LONGEST_DATABASE_WAIT_MS = 3000;
const RESERVE_SHARE = 0.25;
const PROMPT_REFUSALS_A_SECOND = 200;
const WARN_EVERY_MS = 10_000;
const LONG_LIVED = Symbol('long-lived');

/** For a stream that only waits for news: it takes no place, and a stop does not wait for it. */
export function markLongLived(response: ServerResponse): void {
  response.emit(LONG_LIVED);
}

/** The requests under way. Past the limit a new one is refused, and never queued. */
export class Traffic {
  private readonly underWay = new Set<ServerResponse>();
  // Whoever watches an app needs these most when it is busy, and calls under way need the keys.
  private readonly uncounted = new Set<string | undefined>(['/healthz', '/readyz', '/metrics', JWKS_PATH]);
  private readonly preferred = new Set<string | undefined>();
  private refusals = { second: 0, count: 0 };
  private warnedAt = -Infinity;

  constructor(
    private readonly limit: number,
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  get count(): number {
    return this.underWay.size;
  }

  /** For a route that needs no database and little time. */
  neverRefuse(route: string): void {
    this.uncounted.add(route);
  }

  /** For a route that finishes earlier work. It has a reserve above the limit. */
  prefer(route: string): void {
    this.preferred.add(route);
  }

  /** A hook for once the body is read, so that a slow sender holds no place. */
  admit({ request, raw: response }: FastifyReply, done: (refusal?: ProblemError) => void): void {
    const { url: route } = request.routeOptions;
    if (this.uncounted.has(route) || response.closed) return done();
    if (!this.hasRoomFor(route)) {
      this.warn();
      return this.paced(() =>
        done(new ProblemError(503, OVERLOADED, messages.overloaded()(requestLocale(request)))),
      );
    }
    const leave = (): void => void this.underWay.delete(response);
    this.underWay.add(response.on('close', leave).on(LONG_LIVED, leave));
    done();
  }

  private hasRoomFor(route: string | undefined): boolean {
    if (this.preferred.has(route)) return this.count < this.limit * (1 + RESERVE_SHARE);
    // The wait also shows work whose caller has given up, which the count does not.
    return this.count < this.limit && this.database.longestWaitMs < LONGEST_DATABASE_WAIT_MS;
  }

  /** Callers who ignore Retry-After would otherwise keep the app so busy refusing that nothing else finishes. */
  private paced(refuse: () => void): void {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.refusals.second) this.refusals = { second, count: 0 };
    if (++this.refusals.count <= PROMPT_REFUSALS_A_SECOND) refuse();
    else setTimeout(refuse, RETRY_AFTER_SECONDS * 1000);
  }

  private warn(): void {
    if (performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    const databaseWaitMs = Math.round(this.database.longestWaitMs);
    this.log.warn('overloaded; requests are refused', { underWay: this.count, databaseWaitMs });
  }
}
