import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Caller, LOCALES, type ToolInfo } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Mounts } from './outside/mounts.js';
import { messages } from './messages.js';
import { Servers } from './servers.js';
import { Toolset } from './toolset.js';

interface Listing {
  tools?: ToolInfo[];
  fetchedAt: number;
  fetching?: Promise<void>;
}

const FRESH_MS = 10_000;
/** Enough to notice that a server is back, without letting one that hangs slow every turn. */
const WAIT_FOR_DOWN_SERVER_MS = 1000;

/**
 * Discovers each server's tools. The last list is kept while its server is down, so that a request for one of
 * them is still understood and the person is told which server is down.
 */
@Injectable()
export class Catalog {
  private readonly listings = new Map<string, Listing>();
  private readonly toolsets = new Map<string, Toolset>();

  constructor(
    private readonly servers: Servers,
    private readonly mounts: Mounts,
  ) {}

  async toolsFor(caller: Caller): Promise<Toolset> {
    const own = await Promise.all(this.servers.names().map((server) => this.listOf(server, caller)));
    const lists = [...own, ...this.mounts.all().map((mount) => mount.toolsFor(caller))];
    const known = this.toolsets.get(audienceOf(caller));
    if (known?.lists.length === lists.length && known.lists.every((list, index) => list === lists[index]))
      return known;

    const toolset = new Toolset(lists);
    this.toolsets.set(audienceOf(caller), toolset);
    return toolset;
  }

  /** For routes that name a tool. It may be unknown only because its server is down. */
  async require(caller: Caller, name: string): Promise<ToolInfo> {
    const toolset = await this.toolsFor(caller);
    const tool = toolset.get(name);
    if (tool) return tool;
    const server = this.servers.names().find((_server, index) => !toolset.lists[index]);
    if (server) throw new ProblemError(503, 'server_down', this.servers.outage(server)(caller.locale));
    throw new ProblemError(
      404,
      'unknown_tool',
      messages.unknownTool({ name: name.slice(0, 128) })(caller.locale),
    );
  }

  /** With a caller, also the outside servers whose tools they would miss. */
  unavailable(caller?: Caller): string[] {
    const departments = this.servers.names().filter((server) => this.servers.isDown(server));
    return [...departments, ...(caller ? this.mounts.downFor(caller) : [])];
  }

  /** A sentence for each server that is down. */
  outages(): Message[] {
    return this.unavailable().map((server) => this.servers.outage(server));
  }

  private async listOf(server: string, caller: Caller): Promise<ToolInfo[] | undefined> {
    const listing = this.listing(server, caller);
    if (this.servers.isDown(server))
      await Promise.race([this.fetch(listing, server, caller), sleep(WAIT_FOR_DOWN_SERVER_MS)]);
    else if (!listing.tools) await this.fetch(listing, server, caller);
    else if (Date.now() - listing.fetchedAt > FRESH_MS) void this.fetch(listing, server, caller);

    return (
      listing.tools ??
      LOCALES.map((locale) => this.listing(server, { ...caller, locale }).tools).find(Boolean)
    );
  }

  private listing(server: string, caller: Caller): Listing {
    const key = `${server} ${audienceOf(caller)}`;
    const listing = this.listings.get(key) ?? { fetchedAt: 0 };
    this.listings.set(key, listing);
    return listing;
  }

  private fetch(listing: Listing, server: string, caller: Caller): Promise<void> {
    listing.fetching ??= this.servers.list(server, caller).then((tools) => {
      // An equal list keeps its identity, and with it the reader that was built on it.
      if (tools && !isDeepStrictEqual(tools, listing.tools)) listing.tools = tools;
      listing.fetchedAt = Date.now();
      listing.fetching = undefined;
    });
    return listing.fetching;
  }
}

/** A server's list depends only on the caller's roles, scopes and language. */
function audienceOf({ roles, scopes, locale }: Caller): string {
  return `${locale} ${roles.join()} ${scopes?.join() ?? '*'}`;
}
