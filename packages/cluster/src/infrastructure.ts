import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PostgresOptions, postgresProcess } from '@atrium/local-postgres';
import { Child, LOOPBACK } from '@atrium/processes';
import { Part, runProgram } from './part.js';

export interface Balanced {
  name: string;
  /** Where nginx takes this app's requests. */
  port: number;
  replicaPorts: number[];
}

/** A sixteenth of the usual limit, so that the demo's 200 people are enough to pass it. */
export const NATS_PAYLOAD_BYTES = 64 * 1024;

/** While this file exists, nginx sends nothing new to the replica on that port. */
export const takenOutFile = (folder: string, port: number | string): string => join(folder, `out-${port}`);

/** Round robin over two replicas with nginx's usual retries: a request that may have been received is never sent again. */
export function nginx(folder: string, apps: Balanced[]): Part {
  const servers = apps.map(
    ({ name, port, replicaPorts }) => `
      upstream ${name} {
        ${replicaPorts.map((replica) => `server ${LOOPBACK}:${replica} max_fails=0;`).join(' ')}
        keepalive 32;
      }
      server {
        listen ${LOOPBACK}:${port};
        location / {
          set $to ${name};
          ${replicaPorts
            .map(
              (replica, index) =>
                `if (-f ${takenOutFile(folder, replica)}) { set $to ${LOOPBACK}:${replicaPorts[1 - index]}; }`,
            )
            .join(' ')}
          proxy_pass http://$to;
        }
      }`,
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid;
    events { worker_connections 1000; }
    http {
      ${temporary.map((kind) => `${kind}_temp_path nginx-${kind};`).join(' ')}
      log_format short '$upstream_addr $status $request_method $uri';
      access_log access.log short;
      client_max_body_size 0;
      proxy_http_version 1.1;
      proxy_set_header Host $host;
      proxy_set_header Connection '';
      ${servers.join('')}
    }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return new Part('nginx', () => runProgram('nginx', args, apps[0]?.port ?? 0, join(folder, 'nginx.log')));
}

export function nats(folder: string, port: number, password: string): Part {
  const config = join(folder, 'nats.conf');
  const authorization = { user: 'atrium', password };
  writeFileSync(
    config,
    JSON.stringify({ host: LOOPBACK, port, max_payload: NATS_PAYLOAD_BYTES, authorization }),
  );
  return new Part('NATS', () => runProgram('nats-server', ['-c', config], port, join(folder, 'nats.log')));
}

/** SIGKILL goes to the server itself, so that its next start recovers from a crash. */
export function postgres(folder: string, options: PostgresOptions): Part {
  const serverId = (): number => parseInt(readFileSync(join(options.folder, 'postmaster.pid'), 'utf8'));
  return new Part('PostgreSQL', () => {
    const keeper = new Child(postgresProcess(options, join(folder, 'postgres.log')));
    return {
      ready: keeper.ready,
      exited: keeper.exited,
      signal: (signal) => (signal === 'SIGKILL' ? process.kill(serverId(), signal) : keeper.signal(signal)),
    };
  });
}
