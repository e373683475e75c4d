import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Caller } from '@atrium/contracts';
import { StartError, tellOperator } from '@atrium/processes';
import { AppSettings, Background, HOST, Log, Readiness, type Repeating } from '@atrium/service';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type ConfigFile, readConfigFile } from './config-file.js';
import { OutsideServerStore, type StoredServer } from './outside-server-store.js';
import { OutsideServer } from './outside-server.js';

const SYNC_EVERY_MS = 2000;
/** The host is ready without a server that takes longer to start. */
const WAIT_AT_START_MS = 10_000;
const UNREADABLE =
  'ATRIUM_MCP_CONFIG must name a readable JSON file such as {"mcpServers": {"wiki": {"url": "…"}}}.';

/** The outside servers of the file and the console. Each replica follows both, and has connections of its own. */
@Injectable()
export class OutsideServers implements OnApplicationBootstrap, BeforeApplicationShutdown {
  file: ConfigFile = { specs: [], rejected: [], ignoredKeys: [] };
  /** The file cannot be read now, so its last good contents hold. */
  isFileBroken = false;
  stored: StoredServer[] = [];
  private readonly path: string | undefined;
  private readonly reserved: string[];
  private servers = new Map<string, OutsideServer>();
  private fileText: string | undefined;
  private synced: Promise<unknown> = Promise.resolve();
  private job: Repeating | undefined;
  private waitUntil = Infinity;

  constructor(
    private readonly store: OutsideServerStore,
    private readonly log: Log,
    private readonly background: Background,
    private readonly settings: AppSettings,
    readiness: Readiness,
  ) {
    this.path = settings.env.ATRIUM_MCP_CONFIG?.trim();
    this.reserved = [HOST, ...settings.peers.map(({ name }) => name)];
    readiness.require('outside servers', () =>
      Promise.resolve(
        Date.now() > this.waitUntil || this.all().every(({ health }) => health.state !== 'starting'),
      ),
    );
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.readFile();
    if (this.isFileBroken) throw new StartError(UNREADABLE);
    await this.sync();
    this.waitUntil = this.servers.size > 0 ? Date.now() + WAIT_AT_START_MS : 0;
    this.job = this.background.repeat('follow outside servers', SYNC_EVERY_MS, () =>
      this.sync().then(() => false),
    );
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.job?.stop();
    await Promise.all(this.all().map((server) => server.close()));
  }

  all(): OutsideServer[] {
    return [...this.servers.values()];
  }

  names(): string[] {
    return [...this.servers.keys()];
  }

  get(name: string): OutsideServer | undefined {
    return this.servers.get(name);
  }

  /** Those that are down, and whose tools this person would miss. */
  downFor(caller: Caller): string[] {
    return this.all()
      .filter((server) => server.health.state === 'down' && server.toolsFor(caller).length > 0)
      .map(({ spec }) => spec.name);
  }

  /** By a department or the file, which both come before the console. */
  isTaken(name: string): boolean {
    const names = [...this.file.specs, ...this.file.rejected].map((each) => each.name);
    return [...this.reserved, ...names].some((each) => each.toLowerCase() === name.toLowerCase());
  }

  /** Resolves once all that was committed before it holds on this replica. */
  sync(): Promise<void> {
    const done = this.synced.then(() => this.follow());
    this.synced = done.catch(() => undefined);
    return done;
  }

  private async follow(): Promise<void> {
    await this.readFile();
    this.stored = await this.store.all();
    const fromConsole = this.stored.flatMap(({ spec }) => (spec && !this.isTaken(spec.name) ? spec : []));
    const before = this.servers;
    this.servers = new Map(
      [...this.file.specs, ...fromConsole].map((spec) => {
        const known = before.get(spec.name);
        return [spec.name, known?.adopt(spec) ? known : new OutsideServer(spec, this.log)];
      }),
    );
    for (const [name, server] of before) if (this.servers.get(name) !== server) void server.close();
    for (const server of this.all()) server.refreshIfDue();
  }

  private async readFile(): Promise<void> {
    if (!this.path) return;
    const text = await readFile(this.path, 'utf8').catch(() => '');
    if (text === this.fileText) return;
    this.fileText = text;
    try {
      this.file = readConfigFile(text, resolve(this.path), this.reserved, this.settings.env);
      this.isFileBroken = false;
    } catch {
      this.isFileBroken = true;
      if (this.job) this.warn(`${UNREADABLE} Its servers stay as they were.`);
      return;
    }
    const { rejected, ignoredKeys } = this.file;
    for (const { name, problem } of rejected)
      this.warn(`ATRIUM_MCP_CONFIG: ${name} is left out: ${problem}.`);
    if (ignoredKeys.length > 0)
      this.warn(`ATRIUM_MCP_CONFIG: these keys mean nothing to Atrium: ${ignoredKeys.join(', ')}.`);
  }

  private warn(line: string): void {
    this.log.warn(line);
    tellOperator(line);
  }
}
