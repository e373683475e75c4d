import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresProcess } from '../../packages/local-postgres/dist/index.js';
import { Child, freePort, LOOPBACK } from '../../packages/processes/dist/index.js';
import { buildImage } from './image.mjs';

const IS_ROOT = process.getuid() === 0;
const SYSTEM = { cwd: '/', uid: 65534, gid: 65534, env: { PATH: '/usr/local/bin:/usr/bin:/usr/sbin:/bin' } };
const HEALTHY_WITHIN_MS = 300_000;

/**
 * Runs the services of a Compose file as plain processes. Each address in their settings is moved to a free port
 * on loopback, so one that names no service, or the wrong port, fails here as it would in containers.
 */
export class Deployment {
  /** As `docker-compose config` prints them. */
  services = {};
  images = new Map();
  #ports = new Map();
  #running = new Map();

  constructor(folder) {
    this.folder = folder;
    cpSync(new URL('names.mjs', import.meta.url), join(folder, 'names.mjs'));
    cpSync(process.execPath, join(folder, 'node/bin/node'));
  }

  async build(services) {
    for (const address of ['postgres:5432', 'nats:4222', 'nats:8222'])
      this.#ports.set(address, await freePort());
    const apps = Object.entries(services).filter(([, { build }]) => build);
    await Promise.all(
      apps.map(async ([name, { build }]) => {
        const image = await buildImage(build.args, join(this.folder, name), join(this.folder, 'node/bin'));
        this.images.set(name, image);
        this.#ports.set(`${name}:${image.env.ATRIUM_PORT}`, await freePort());
      }),
    );
  }

  port(address) {
    return this.#ports.get(address) ?? assert.fail(`Nothing listens at ${address}`);
  }

  /** Apps keep their names, since each checks the name by which it is addressed. */
  #move(text) {
    return text.replaceAll(
      /(?<=@|http:\/\/)([a-z-]+):(\d+)/g,
      (address, name) => `${this.images.has(name) ? name : LOOPBACK}:${this.port(address)}`,
    );
  }

  #options(name) {
    const { cwd, uid, gid, env: base } = this.images.get(name) ?? SYSTEM;
    const given = Object.entries({ ...base, ...this.services[name].environment });
    const env = Object.fromEntries(given.map(([variable, value]) => [variable, this.#move(value)]));
    if (this.images.has(name)) {
      assert.equal(env.ATRIUM_BIND, '0.0.0.0', `No other container could reach ${name}`);
      env.ATRIUM_BIND = LOOPBACK;
      // No volume is mounted at /models here.
      env.ATRIUM_ENCODER = 'none';
      env.ATRIUM_PORT = this.port(`${name}:${env.ATRIUM_PORT}`);
      env.NODE_OPTIONS = `--import=${join(this.folder, 'names.mjs')}`;
      env.NODE_CHECK_SERVICES = Object.keys(this.services).join();
    } else {
      env.PGPORT = this.port(`${env.PGHOST ?? 'postgres'}:5432`);
      env.PGHOST = LOOPBACK;
    }
    return { cwd, env, ...(IS_ROOT && { uid, gid }) };
  }

  /** As `docker compose run`. */
  run(name, [program, ...args], input) {
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      ...this.#options(name),
      input,
      maxBuffer: Infinity,
    });
    if (error) throw error;
    return { status, bytes: stdout, text: stdout.toString().trim(), stderr: stderr.toString() };
  }

  isHealthy(name) {
    const check = this.services[name].healthcheck?.test.slice(1) ?? this.images.get(name).healthCheck;
    const moved = check.map((word) =>
      word.replace(/(?<=127\.0\.0\.1:)\d+/, (port) => this.port(`${name}:${port}`)),
    );
    return this.run(name, moved).status === 0;
  }

  #command(name) {
    const { command = null, volumes = [] } = this.services[name];
    const words = (command ?? this.images.get(name).command).map(
      (word) => volumes.find(({ target }) => target === word)?.source ?? word,
    );
    if (name !== 'nats') return words;
    const config = readFileSync(words.at(-1), 'utf8').replaceAll(/(?<=port: )\d+/g, (port) =>
      this.port(`nats:${port}`),
    );
    writeFileSync(join(this.folder, 'nats.conf'), `host: ${LOOPBACK}\n${config}`);
    return words.with(-1, join(this.folder, 'nats.conf'));
  }

  #spawn(name, log) {
    if (name === 'postgres') {
      const password = this.services.postgres.environment.POSTGRES_PASSWORD;
      const options = {
        folder: join(this.folder, name),
        port: this.port('postgres:5432'),
        password,
        durable: false,
      };
      return new Child(postgresProcess(options, log));
    }
    const [program, ...args] = this.#command(name);
    const output = openSync(log, 'a');
    const child = spawn(program, args, { ...this.#options(name), stdio: ['ignore', output, output] });
    return { exited: once(child, 'exit').then(([code]) => code), signal: (signal) => child.kill(signal) };
  }

  async #start(name) {
    const { depends_on: earlier = {}, restart } = this.services[name];
    await Promise.all(Object.keys(earlier).map((each) => this.up(each)));
    mkdirSync(join(this.folder, 'logs'), { recursive: true });
    const log = join(this.folder, 'logs', name);
    const child = (this.#running.get(name).child = this.#spawn(name, log));
    if (restart === 'no') return assert.equal(await child.exited, 0, readFileSync(log, 'utf8'));

    const deadline = Date.now() + HEALTHY_WITHIN_MS;
    while (!this.isHealthy(name)) {
      const hasEnded = await Promise.race([child.exited.then(() => true), sleep(1500, false)]);
      assert(
        !hasEnded && Date.now() < deadline,
        `${name} did not get healthy:\n${readFileSync(log, 'utf8')}`,
      );
    }
  }

  /** Starts a service, after those that it depends on, and waits for its health check. */
  up(name) {
    if (!this.#running.has(name)) this.#running.set(name, { started: this.#start(name) });
    return this.#running.get(name).started;
  }

  /** Resolves to its exit code. */
  stop(name) {
    const child = this.#running.get(name)?.child;
    this.#running.delete(name);
    child?.signal('SIGTERM');
    return child?.exited;
  }

  async down() {
    await Promise.allSettled([...this.images.keys()].map(async (name) => this.stop(name)));
    await Promise.allSettled([...this.#running.keys()].map(async (name) => this.stop(name)));
  }
}
