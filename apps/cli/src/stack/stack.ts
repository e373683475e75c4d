import { join } from 'node:path';
import { ensureDatabase, postgresProcess, superuserUrl } from '@atrium/local-postgres';
import { type ChildSpec, freePort, StartError } from '@atrium/processes';
import { HOST } from '@atrium/service/settings';
import { followProxy } from '@atrium/service/follow-proxy';
import { builtScript, serverApps } from '../apps.js';
import { holdsWithin } from '../waiting.js';
import { DataFolder } from './data-folder.js';
import { requireFreePort } from './host-port.js';
import type { StackSettings } from './stack-settings.js';
import { Supervised } from './supervised.js';
import { wireApps } from './wiring.js';

const NOTICE_STOP_MS = 1000;
const PREVIOUS_STOP_MS = 25_000;
const ORPHANS_STOP_MS = 10_000;
const READY_MS = 120_000;
/** The host asks every department each time, which takes CPU from the start itself. */
const READY_PAUSE_MS = 300;

/** PostgreSQL, the host and every department, each as a child of this process. */
export class Stack {
  readonly folder: DataFolder;
  private postgres: Supervised | undefined;
  private readonly apps: Supervised[] = [];
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly settings: StackSettings,
    private readonly report: (line: string) => void,
  ) {
    this.folder = new DataFolder(settings.dataDir);
  }

  get isStopping(): boolean {
    return this.stopped !== undefined;
  }

  /** The host's model settings. With none given, the answer to the offer of a local model stands. */
  get modelEnv(): NodeJS.ProcessEnv {
    const { ATRIUM_MODEL: model, ATRIUM_MODEL_DIR: downloads } = process.env;
    return {
      ATRIUM_MODEL: model?.trim() || (this.folder.wantsLocalModel() ? 'local' : undefined),
      ATRIUM_MODEL_DIR: downloads?.trim() || join(this.folder.path, 'models'),
    };
  }

  /** Resolves once the host can serve. */
  async start(): Promise<void> {
    const { settings, folder } = this;
    const names = serverApps();
    for (const name of names) builtScript(name);
    await followProxy([`http://${settings.hostAddress}:${settings.port}`]);
    await this.lockFolder();
    await requireFreePort(settings, folder.wasInterrupted ? ORPHANS_STOP_MS : 0);
    const isNew = folder.kind() === undefined;
    const marker = folder.claim(settings.kind, settings.now ?? new Date());
    if (folder.retireExposedKey())
      this.report('The host has a new signing key, because backups made by 0.1.0 hold its old one.');
    const secrets = folder.secrets(names);

    this.report(`Starting PostgreSQL, with its data in ${folder.path}…`);
    const options = folder.postgresOptions(await freePort(settings.port), secrets);
    this.postgres = this.supervise(postgresProcess(options, folder.logFile('postgres')));
    await this.postgres.ready;

    const isFilling = isNew && settings.kind === 'demo';
    this.report(`Starting ${names.join(', ')}${isFilling ? ', and filling the demo company' : ''}…`);
    // One offset for the life of the stack, so that a restarted app does not rewind.
    const clockOffsetMs = settings.now ? settings.now.getTime() - Date.now() : 0;
    for (const { name, env } of await wireApps(names, settings, secrets, marker, clockOffsetMs)) {
      env.ATRIUM_DATABASE_URL = await ensureDatabase(superuserUrl(options), name, secrets.of(name).password);
      if (name === HOST) Object.assign(env, this.modelEnv);
      this.apps.push(
        this.supervise({
          name,
          env,
          script: builtScript(name),
          logFile: folder.logFile(name),
          onNote: this.report,
        }),
      );
    }
    folder.setRunning({ postgresPort: options.port, publicUrl: settings.publicUrl, clockOffsetMs });
    await Promise.all(
      this.apps.map(({ ready, spec }) => ready.then(() => this.report(`  ${spec.name} is up`))),
    );
    await this.untilHostIsReady();
    folder.forgetRetiredKey();
  }

  async restart(names: string[]): Promise<void> {
    await Promise.all(this.apps.filter(({ spec }) => names.includes(spec.name)).map((app) => app.restart()));
  }

  async changeModel(): Promise<void> {
    const host = this.apps.find(({ spec }) => spec.name === HOST);
    Object.assign(host?.spec.env ?? {}, this.modelEnv);
    await host?.restart();
  }

  stop(): Promise<void> {
    return (this.stopped ??= this.stopInOrder());
  }

  /** npm returns to the prompt before the stack that it ran has stopped, so one that is stopping is waited for. */
  private async lockFolder(): Promise<void> {
    const { folder } = this;
    if (await holdsWithin(NOTICE_STOP_MS, () => folder.tryLock())) return;
    await holdsWithin(PREVIOUS_STOP_MS, () => folder.tryLock() || folder.running() !== undefined);
    if (folder.isLocked) return;
    throw new StartError(
      `Atrium is already running on the data folder ${folder.path}; stop it first, or set ATRIUM_DATA_DIR to another folder.`,
    );
  }

  private async stopInOrder(): Promise<void> {
    if (this.folder.isLocked) this.folder.setRunning(undefined);
    await Promise.all(this.apps.map((app) => app.stop()));
    await this.postgres?.stop();
  }

  private supervise(spec: ChildSpec): Supervised {
    if (this.isStopping) throw new StartError('Atrium was stopped while it was starting.');
    return new Supervised(spec, (line) => (this.isStopping ? undefined : this.report(line)));
  }

  private async untilHostIsReady(): Promise<void> {
    const { hostAddress, port } = this.settings;
    const isReady = (): Promise<boolean> =>
      fetch(`http://${hostAddress}:${port}/readyz`, { signal: AbortSignal.timeout(5000) })
        .then((response) => response.arrayBuffer().then(() => response.ok))
        .catch(() => false);
    if (!(await holdsWithin(READY_MS, isReady, READY_PAUSE_MS))) {
      throw new StartError(`The apps started but did not become ready; see the logs in ${this.folder.path}.`);
    }
  }
}
