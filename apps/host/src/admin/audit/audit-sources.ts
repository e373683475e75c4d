import { auditPageSchema, type AuditQuery, type AuditRow, type Caller } from '@atrium/contracts';
import { AuditTrail, type CallContext } from '@atrium/mcp-kit';
import { AppSettings, HOST } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { Servers } from '../../servers/servers.js';
import { readAccountAudit } from './account-audit.js';

export interface AuditSource {
  /** Orders rows of the same moment, and is named in cursors. */
  key: string;
  server: string;
  /** Undefined if it does not answer. */
  read: (query: AuditQuery) => Promise<AuditRow[] | undefined>;
}

const WAIT_MS = 8000;

/** Each app keeps its own rows, in the transactions that they record. */
@Injectable()
export class AuditSources {
  constructor(
    private readonly servers: Servers,
    private readonly trail: AuditTrail,
    private readonly settings: AppSettings,
  ) {}

  for({ db, caller }: CallContext<Db>): AuditSource[] {
    const departments = this.settings.peers.filter(({ name, url }) => url && name !== HOST);
    return [
      { key: HOST, server: HOST, read: (query) => this.trail.read(query, caller.locale) },
      { key: `${HOST}/accounts`, server: HOST, read: (query) => readAccountAudit(db, query, caller.locale) },
      ...departments.map(({ name }): AuditSource => ({
        key: name,
        server: name,
        read: (query) => this.ask(name, caller, query),
      })),
    ];
  }

  private async ask(server: string, caller: Caller, query: AuditQuery): Promise<AuditRow[] | undefined> {
    const response = await this.servers.fetch(server, caller, 'audit', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(query),
      signal: AbortSignal.timeout(WAIT_MS),
    });
    const body: unknown = await response?.json().catch(() => undefined);
    // A plain MCP server keeps no such rows.
    return response?.status === 404 ? [] : auditPageSchema.safeParse(body).data?.rows;
  }
}
