import type { Locale } from '@atrium/contracts';
import { ChatSettings, ProblemError } from '@atrium/service';
import { MINUTE_MS } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { messages } from './messages.js';

const LEAST_PER_MINUTE = 1200;
/** A turn brings other requests with it, such as the list of conversations. */
const REQUESTS_PER_TURN = 20;

/** Caps the requests of one person, or of one address before sign-in. Each replica guards itself. */
@Injectable()
export class Throttle {
  private readonly counts = new LRUCache<string, number>({ max: 100_000, ttl: MINUTE_MS, noUpdateTTL: true });
  private readonly limit: number;

  constructor({ turnsPerMinute }: ChatSettings) {
    this.limit = turnsPerMinute && Math.max(LEAST_PER_MINUTE, turnsPerMinute * REQUESTS_PER_TURN);
  }

  take(who: string, locale: Locale): void {
    if (this.limit === 0) return;
    const count = (this.counts.get(who) ?? 0) + 1;
    this.counts.set(who, count);
    if (count <= this.limit) return;
    const seconds = Math.max(1, Math.ceil(this.counts.getRemainingTTL(who) / 1000));
    throw new ProblemError(429, 'rate_limited', messages.tooManyRequests({ seconds })(locale), {
      headers: { 'retry-after': String(seconds) },
    });
  }
}
