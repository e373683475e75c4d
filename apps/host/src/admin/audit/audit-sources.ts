import { auditPageSchema, type AuditQuery, type AuditRow, type Caller } from '@atrium/contracts';
import { AuditTrail, type CallContext } from '@atrium/mcp-kit';
import { HOST } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { readJson } from '../../platform/http/read-json.js';
import { DepartmentHttp } from '../../servers/department-http.js';
import { ServerRegistry } from '../../servers/server-registry.js';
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
    private readonly servers: ServerRegistry,
    private readonly http: DepartmentHttp,
    private readonly trail: AuditTrail,
  ) {}

  for({ db, caller }: CallContext<Db>): AuditSource[] {
    return [
      { key: HOST, server: HOST, read: (query) => this.trail.read(query, caller.locale) },
      { key: `${HOST}/accounts`, server: HOST, read: (query) => readAccountAudit(db, query, caller.locale) },
      ...this.servers.departments().map((name): AuditSource => ({
        key: name,
        server: name,
        read: (query) => this.ask(name, caller, query),
      })),
    ];
  }

  private async ask(server: string, caller: Caller, query: AuditQuery): Promise<AuditRow[] | undefined> {
    const response = await this.http.query(server, caller, 'audit', query, WAIT_MS);
    const page = await readJson(response, auditPageSchema);
    // A plain MCP server keeps no such rows.
    return response?.status === 404 ? [] : page?.rows;
  }
}
