import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { LOOPBACK } from '@atrium/processes';

const LOGIN = 'atrium:pr0xy-secret';

/** A company's proxy, with a password. It leads made-up names to ports on loopback, and connects to nothing else. */
export class ProxyServer {
  /** The host of each request and tunnel, also of those that were refused. */
  readonly asked: string[] = [];
  private readonly ports = new Map<string, number>();
  private readonly tunnels = new Set<Duplex>();
  private readonly server = createServer((incoming, response) => {
    const url = new URL(incoming.url ?? '', 'http://proxy');
    const port = this.portFor(url.hostname, incoming);
    if (!port) return void response.writeHead(403).end();
    const { method, headers } = incoming;
    const onward = request(
      { host: LOOPBACK, port, path: url.pathname + url.search, method, headers },
      (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        answer.pipe(response);
      },
    );
    incoming.pipe(onward.on('error', () => response.destroy()));
  }).on('connect', (incoming, socket) => {
    this.tunnels.add(socket.on('error', () => undefined));
    const port = this.portFor(new URL(`http://${incoming.url}`).hostname, incoming);
    if (!port) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const onward = connect(port, LOOPBACK, () => {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    this.tunnels.add(onward.on('error', () => socket.destroy()));
  });

  static async start(): Promise<ProxyServer> {
    const proxy = new ProxyServer();
    await once(proxy.server.listen(0, LOOPBACK), 'listening');
    return proxy;
  }

  get env(): { HTTP_PROXY: string; HTTPS_PROXY: string } {
    const url = `http://${LOGIN}@${LOOPBACK}:${(this.server.address() as AddressInfo).port}`;
    return { HTTP_PROXY: url, HTTPS_PROXY: url };
  }

  /** The address of a stand-in under a name that only this proxy knows. */
  alias(name: string, url: string): string {
    this.ports.set(name, Number(new URL(url).port));
    return url.replace(LOOPBACK, name);
  }

  async stop(): Promise<void> {
    for (const socket of this.tunnels) socket.destroy();
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private portFor(name: string, { headers }: IncomingMessage): number | undefined {
    this.asked.push(name);
    return headers['proxy-authorization'] === `Basic ${btoa(LOGIN)}` ? this.ports.get(name) : undefined;
  }
}
