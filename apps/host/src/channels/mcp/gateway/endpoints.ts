import type { Locale } from '@atrium/contracts';
import type { Offer } from '@atrium/mcp-kit';
import { AppSettings, ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { LOOPBACK_NAMES } from '../../../platform/http/loopback.js';
import { ServerDocuments } from '../../../servers/server-documents.js';
import { GatewaySettings } from './gateway-settings.js';
import { GatewayTools } from './gateway-tools.js';
import { messages } from './messages.js';

export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource';

export interface Endpoint {
  /** Such as `/mcp` or `/mcp/hr`. An OAuth token is good for one. */
  path: string;
  department: string | undefined;
  offer: Offer;
}

/** The addresses at which outside clients reach Atrium's servers. */
@Injectable()
export class Endpoints {
  private readonly byPath = new Map<string, Endpoint>();
  private readonly departments: string[];
  /** The public address, and on loopback its other spellings. */
  private readonly bases: string[];

  constructor(
    private readonly app: AppSettings,
    settings: GatewaySettings,
    tools: GatewayTools,
    documents: ServerDocuments,
  ) {
    const { hostname } = new URL(app.publicUrl);
    const names = LOOPBACK_NAMES.includes(hostname) ? LOOPBACK_NAMES : [hostname];
    this.bases = names.map((name) => app.publicUrl.replace(hostname, name));
    this.departments = app.peers.filter(({ url }) => url).map(({ name }) => name);

    for (const department of [undefined, ...this.departments]) {
      const offer: Offer = {
        name: department ? `atrium-${department}` : 'atrium',
        listTools: (caller) => tools.list(caller, department),
        callTool: (caller, params) => tools.call(caller, params, department),
        listResources: (caller) => documents.listResources(caller, department),
        listTemplates: (caller) => documents.listTemplates(caller, department),
        readResource: (caller, uri) => documents.readResource(caller, uri, department),
        listPrompts: (caller) => documents.listPrompts(caller, department),
        getPrompt: (caller, params) => documents.getPrompt(caller, params, department),
        complete: (caller, params) => documents.complete(caller, params, department),
      };
      for (const root of settings.sse ? ['/mcp', '/sse'] : ['/mcp']) {
        const path = department ? `${root}/${department}` : root;
        this.byPath.set(path, { path, department, offer });
      }
    }
  }

  at(url: string, locale: Locale): Endpoint {
    const endpoint = this.byPath.get(url.replace(/\/?(\?.*)?$/, ''));
    if (endpoint) return endpoint;
    throw new ProblemError(
      404,
      'unknown_endpoint',
      messages.unknownEndpoint({ names: this.departments.join(', ') })(locale),
    );
  }

  /** The one that an OAuth resource indicator names. */
  named(resource: string): Endpoint | undefined {
    const base = this.bases.find((each) => resource.startsWith(`${each}/`));
    return base ? this.byPath.get(resource.slice(base.length).replace(/\/$/, '')) : undefined;
  }

  /** A client checks that the metadata names the very address that it called. */
  baseFor(host: string | undefined): string {
    return this.bases.find((base) => new URL(base).host === host) ?? this.app.publicUrl;
  }
}
