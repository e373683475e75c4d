import type { ServerResponse } from 'node:http';
import type { Database } from '@atrium/database';
import type { FastifyReply } from 'fastify';
import type { Log } from '../log.js';
import { JWKS_PATH } from '../tokens.js';
import { requestLocale } from './locale.js';
import { messages } from './messages.js';
import { ProblemError } from './problem.js';

export const OVERLOADED = 'overloaded';

/** Well below what a query may wait, so that requests are turned away before those that were let in fail. */
const LONGEST_DATABASE_WAIT_MS = 3000;
const RESERVE_SHARE = 0.25;
const WARN_EVERY_MS = 10_000;
const STANDING = Symbol('standing');

/** For a stream that only waits for news: it takes no place, and a stop does not wait for it. */
export function markStanding(response: ServerResponse): void {
  response.emit(STANDING);
}

/** The requests under way. Past the limit a new one is refused at once, and never queued. */
export class Traffic {
  private readonly underWay = new Set<ServerResponse>();
  // Whoever watches an app needs these most when it is busy, and calls under way need the keys.
  private readonly uncounted = new Set<string | undefined>(['/healthz', '/readyz', '/metrics', JWKS_PATH]);
  private readonly preferred = new Set<string | undefined>();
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

  /** Call it once the body is read, so that a slow sender holds no place. Returns the refusal, if any. */
  admit({ request, raw: response }: FastifyReply): ProblemError | undefined {
    const { url: route } = request.routeOptions;
    if (this.uncounted.has(route) || response.closed) return undefined;
    if (!this.hasRoomFor(route)) {
      this.warn();
      return new ProblemError(503, OVERLOADED, messages.overloaded()(requestLocale(request)));
    }
    const leave = (): void => void this.underWay.delete(response);
    this.underWay.add(response.on('close', leave).on(STANDING, leave));
    return undefined;
  }

  private hasRoomFor(route: string | undefined): boolean {
    if (this.preferred.has(route)) return this.count < this.limit * (1 + RESERVE_SHARE);
    // The wait also shows work whose caller has given up, which the count does not.
    return this.count < this.limit && this.database.longestWaitMs < LONGEST_DATABASE_WAIT_MS;
  }

  private warn(): void {
    if (performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    const databaseWaitMs = Math.round(this.database.longestWaitMs);
    this.log.warn('overloaded; requests are refused', { underWay: this.count, databaseWaitMs });
  }
}
