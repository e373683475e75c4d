import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MEGABYTE } from '@atrium/contracts';
import { startScratchPostgres } from '@atrium/local-postgres';
import { Child, freePort, LOOPBACK } from '@atrium/processes';
import { type CompanyOptions, TestCompany } from '@atrium/testing';

export const EVERY_APP = ['host', 'hr', 'facilities', 'expenses', 'intranet'];

const TOKEN_SECONDS = 86_400;

const script = (name: string): string => fileURLToPath(new URL(`${name}.js`, import.meta.url));

/** The processes of one benchmark, which end with it. */
export class Rig extends AsyncDisposableStack {
  readonly folder = this.adopt(mkdtempSync(join(tmpdir(), 'atrium-bench-')), (path) =>
    rmSync(path, { recursive: true }),
  );
  private postgres: Promise<string> | undefined;

  /** Its superuser's address. */
  postgresUrl(): Promise<string> {
    this.postgres ??= startScratchPostgres().then((server) => this.adopt(server, () => server.stop()).url);
    return this.postgres;
  }

  /** The demo company. The app `bench` is a department of trivial tools. */
  async company(apps: CompanyOptions['apps'], env: NodeJS.ProcessEnv = {}): Promise<TestCompany> {
    const scripts = { bench: script('kit/kit-server') };
    const company = await TestCompany.create({
      apps,
      scripts,
      processes: true,
      postgresUrl: await this.postgresUrl(),
    });
    this.defer(() => company.stop());
    await company.startAll(env);
    return company;
  }

  /** With these settings a company's apps report to `megabytes`. */
  get memoryProbe(): NodeJS.ProcessEnv {
    const probe = new URL('memory-probe.js', import.meta.url).href;
    return { NODE_OPTIONS: `--import=${probe}`, MEMORY_PROBE_FOLDER: this.folder };
  }

  /** An app's memory, ten times a second since it started. */
  megabytes(company: TestCompany, app: string, kind: 'resident' | 'heap' = 'resident'): number[] {
    const samples = readFileSync(join(this.folder, new URL(company.url(app)).port), 'utf8');
    return samples
      .trim()
      .split('\n')
      .map((line) => Math.round(Number(line.split(' ')[kind === 'heap' ? 1 : 0]) / MEGABYTE));
  }

  /** Runs a script of this package that listens on `PORT`, and gives its address. */
  async server(name: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
    const port = await freePort();
    const child = new Child({
      name,
      script: script(name),
      env: { ...env, PORT: String(port) },
      logFile: devNull,
      // The flags that suit Atrium's apps may slow a peer down.
      nodeFlags: [],
    });
    this.defer(() => child.stop());
    await child.ready;
    return `http://${LOOPBACK}:${port}`;
  }
}

export function tokenFor(company: TestCompany, server: string): Promise<string> {
  return company.issuer.mint(company.caller('employee'), server, TOKEN_SECONDS);
}
