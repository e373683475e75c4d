import {
  type Caller,
  type DataSubject,
  personalDataSummarySchema,
  dataCategorySummarySchema,
} from '@atrium/contracts';
import { PersonalData } from '@atrium/mcp-kit';
import { HOST } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { readJson } from '../../platform/http/read-json.js';
import { DepartmentHttp } from '../../servers/department-http.js';
import { OutsideServers } from '../../servers/outside/outside-servers.js';
import { ServerRegistry } from '../../servers/server-registry.js';

export const inventorySchema = z.object({
  holdings: z.array(dataCategorySummarySchema.extend({ server: z.string() })),
  /** The departments that told what they hold. */
  answered: z.array(z.string()),
  down: z.array(z.string()),
  /** Servers that know nothing of exports and erasures. */
  uncovered: z.array(z.string()),
});
export type DataSummary = z.infer<typeof inventorySchema>;

/** Short enough for the transaction of an erasure. */
const SUMMARY_MS = 6000;

/** Asks every app what it holds about a person. */
@Injectable()
export class DataInventory {
  constructor(
    private readonly servers: ServerRegistry,
    private readonly outsideServers: OutsideServers,
    private readonly http: DepartmentHttp,
    private readonly personalData: PersonalData,
  ) {}

  async of(db: Db, caller: Caller, who: DataSubject): Promise<DataSummary> {
    const summary: DataSummary = {
      holdings: [],
      answered: [],
      down: [],
      uncovered: this.outsideServers.names(),
    };
    const answers = await Promise.all(
      this.servers.departments().map(async (server) => {
        const response = await this.ask(server, 'summary', caller, who, SUMMARY_MS);
        const body = await readJson(response, personalDataSummarySchema);
        return { server, status: response?.status, holdings: body?.holdings };
      }),
    );
    const own = {
      server: HOST,
      status: 200,
      holdings: await this.personalData.summarize(db, who, caller.locale),
    };
    for (const { server, status, holdings } of [own, ...answers]) {
      summary.holdings.push(...(holdings ?? []).map((holding) => ({ ...holding, server })));
      if (server !== HOST)
        summary[holdings ? 'answered' : status === 404 ? 'uncovered' : 'down'].push(server);
    }
    return summary;
  }

  ask(
    server: string,
    what: 'summary' | 'export',
    caller: Caller,
    { subject, employeeId, withheld }: DataSubject & { withheld?: string[] },
    timeoutMs: number,
  ): Promise<Response | undefined> {
    return this.http.query(
      server,
      caller,
      `personal-data/${what}`,
      { subject, employeeId, withheld },
      timeoutMs,
    );
  }
}
