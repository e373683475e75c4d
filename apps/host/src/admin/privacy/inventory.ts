import { type Caller, type DataSubject, holdingsSchema, holdingSummarySchema } from '@atrium/contracts';
import { PersonalData } from '@atrium/mcp-kit';
import { HOST } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { Servers } from '../../servers/servers.js';

export const inventorySchema = z.object({
  holdings: z.array(holdingSummarySchema.extend({ server: z.string() })),
  /** The departments that told what they hold. */
  answered: z.array(z.string()),
  down: z.array(z.string()),
  /** Servers that know nothing of exports and erasures. */
  uncovered: z.array(z.string()),
});
export type Listed = z.infer<typeof inventorySchema>;

/** Short enough for the transaction of an erasure. */
const SUMMARY_MS = 6000;

/** Asks every app what it holds about a person. */
@Injectable()
export class Inventory {
  constructor(
    private readonly servers: Servers,
    private readonly own: PersonalData,
  ) {}

  async of(db: Db, caller: Caller, who: DataSubject): Promise<Listed> {
    const listed: Listed = { holdings: [], answered: [], down: [], uncovered: this.servers.outsideNames() };
    const answers = await Promise.all(
      this.departments().map(async (server) => {
        const response = await this.ask(server, 'summary', caller, who, SUMMARY_MS);
        const body: unknown = await response?.json().catch(() => undefined);
        return { server, status: response?.status, holdings: holdingsSchema.safeParse(body).data?.holdings };
      }),
    );
    const own = { server: HOST, status: 200, holdings: await this.own.summarize(db, who, caller.locale) };
    for (const { server, status, holdings } of [own, ...answers]) {
      listed.holdings.push(...(holdings ?? []).map((holding) => ({ ...holding, server })));
      if (server !== HOST) listed[holdings ? 'answered' : status === 404 ? 'uncovered' : 'down'].push(server);
    }
    return listed;
  }

  departments(): string[] {
    return this.servers.names().filter((name) => name !== HOST);
  }

  ask(
    server: string,
    what: 'summary' | 'export',
    caller: Caller,
    { subject, employeeId, withheld }: DataSubject & { withheld?: string[] },
    timeoutMs: number,
  ): Promise<Response | undefined> {
    return this.servers.fetch(server, caller, `personal-data/${what}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ subject, employeeId, withheld }),
      signal: AbortSignal.timeout(timeoutMs),
    });
  }
}
