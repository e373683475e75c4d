import { Database } from '@atrium/database';
import { gauge } from '@atrium/service';
import { Injectable } from '@nestjs/common';

@Injectable()
export class OutboxGauges {
  constructor(database: Database) {
    gauge({
      name: 'outbox_unanswered_events',
      help: 'Events that were sent more than once, and that their consumer has still not taken',
      labels: ['consumer'],
      async read() {
        const rows = await database.client.$queryRaw<{ consumer: string; value: number }[]>`
          SELECT consumer, count(*)::int AS value FROM events.outbox WHERE attempts > 1 GROUP BY consumer`;
        return rows.map(({ consumer, value }) => ({ labels: { consumer }, value }));
      },
    });
  }
}
