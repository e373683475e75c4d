import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '@atrium/processes';
import { SLACK_EVENTS_PATH, SLACK_SCOPES } from '@atrium/service/settings';
import { type WebSocket, WebSocketServer } from 'ws';
import { type LoopbackServer, serveOnLoopback } from '../loopback.js';
import { MethodError, Workspace } from './workspace.js';

export type Envelope = 'events_api' | 'interactive' | 'slash_commands';

const BOT_TOKEN = 'xoxb-stand-in';
const APP_TOKEN = 'xapp-stand-in';
const SIGNING_SECRET = 'stand-in-secret';
const ACK_WITHIN_MS = 3000;
const NORMAL_CLOSURE = 1000;
/** Slack tries again at once, after a minute and after five. Here the waits are shorter. */
const RETRY_AFTER_MS = [0, 1000, 5000];
/** One post a second in a channel, after a short burst. */
const POSTS = { burst: 10, perMinute: 60 };

/** Slack's side of the wire on loopback: tokens, scopes, rate limits, signatures, acknowledgements and retries. */
export class SlackServer {
  readonly workspace = new Workspace();
  /** The rules that the app has broken. */
  readonly brokenRules: string[] = [];
  /** Each method that was called, and how it was answered. */
  readonly calls: { method: string; outcome: string }[] = [];
  /** Where events go while no socket is open. */
  hostUrl = '';
  /** Changes the address of a socket that it gives out. */
  socketAddress = (url: string): string => url;
  scopes = Object.keys(SLACK_SCOPES);
  hasAgentMethods = true;
  isDown = false;
  /** The one method that is down. */
  failing: string | undefined;
  /** How many of the next posts are taken, and then get no answer. */
  answersToLose = 0;
  /** The same for the starts of streams. */
  streamStartsToLose = 0;
  closedSockets = 0;
  /** How often the app has closed the only socket that it had. */
  gaps = 0;
  private readonly warned = new WeakSet<WebSocket>();
  private readonly buckets = new Map<string, { left: number; at: number }>();
  private readonly forcedLimits = new Map<string, { seconds: number; until?: number }>();
  private readonly acks = new Map<string, () => void>();
  private http: LoopbackServer | undefined;
  private sockets: WebSocketServer | undefined;

  async listen(): Promise<void> {
    this.http = await serveOnLoopback((request, response) => void this.answer(request, response));
    this.sockets = new WebSocketServer({ host: LOOPBACK, port: 0 }).on('connection', (socket) => {
      socket.on('message', (data: Buffer) =>
        this.acks.get((JSON.parse(data.toString()) as { envelope_id: string }).envelope_id)?.(),
      );
      socket.on('error', () => undefined);
      socket.on('close', (code) => {
        this.closedSockets++;
        if (code === NORMAL_CLOSURE && this.openSockets === 0) this.gaps++;
      });
      socket.send(JSON.stringify({ type: 'hello' }));
    });
    await once(this.sockets, 'listening');
  }

  async stop(): Promise<void> {
    this.dropSockets();
    this.sockets?.close();
    await this.http?.close();
  }

  get url(): string {
    return this.http?.url ?? '';
  }

  get openSockets(): number {
    return this.sockets?.clients.size ?? 0;
  }

  /** The settings that point a host at this Slack. */
  env(mode: 'http' | 'socket'): NodeJS.ProcessEnv {
    const credential =
      mode === 'http' ? { SLACK_SIGNING_SECRET: SIGNING_SECRET } : { SLACK_APP_TOKEN: APP_TOKEN };
    return { SLACK_API_URL: `${this.url}/api/`, SLACK_BOT_TOKEN: BOT_TOKEN, ...credential };
  }

  dropSockets(): void {
    for (const socket of this.sockets?.clients ?? []) socket.terminate();
  }

  /** As Slack does some seconds before it asks for new sockets. Events still come on the old ones. */
  warnSockets(): void {
    for (const socket of this.sockets?.clients ?? []) {
      this.warned.add(socket);
      socket.send(JSON.stringify({ type: 'disconnect', reason: 'warning' }));
    }
  }

  /** As Slack does every few hours, of the sockets that it has warned or else of all. */
  askForNewSockets(): void {
    const open = [...(this.sockets?.clients ?? [])];
    const warned = open.filter((socket) => this.warned.has(socket));
    for (const socket of warned.length > 0 ? warned : open)
      socket.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
  }

  /** Answers a method with 429 for some seconds from its next call. */
  limitNext(method: string, seconds: number): void {
    this.forcedLimits.set(method, { seconds });
  }

  signedPost(
    body: string,
    { secret = SIGNING_SECRET, ageSeconds = 0, headers = {}, url = this.hostUrl } = {},
  ): Promise<Response> {
    const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
    return fetch(url + SLACK_EVENTS_PATH, {
      method: 'POST',
      body,
      signal: AbortSignal.timeout(10 * ACK_WITHIN_MS),
      headers: {
        ...headers,
        'content-type': body.startsWith('{') ? 'application/json' : 'application/x-www-form-urlencoded',
        'x-slack-request-timestamp': timestamp,
        'x-slack-signature': `v0=${createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex')}`,
      },
    });
  }

  /** Whether it was acknowledged. Only an event is sent again. */
  async deliver(
    type: Envelope,
    payload: Record<string, unknown>,
    url: string = this.hostUrl,
  ): Promise<boolean> {
    const isEvent = type === 'events_api';
    for (const [retry, waitMs] of [0, ...(isEvent ? RETRY_AFTER_MS : [])].entries()) {
      await sleep(waitMs);
      const acknowledged =
        this.openSockets > 0
          ? this.overSocket(type, payload, retry)
          : this.overHttp(type, payload, retry, url);
      // A late answer to a click only shows a warning, so it is waited for.
      const deadline = sleep(isEvent ? ACK_WITHIN_MS : 10 * ACK_WITHIN_MS, false, { ref: false });
      if (await Promise.race([acknowledged.catch(() => false), deadline])) return true;
    }
    return false;
  }

  private async overHttp(
    type: Envelope,
    payload: Record<string, unknown>,
    retry: number,
    url: string,
  ): Promise<boolean> {
    const json = JSON.stringify(payload);
    const form = type === 'interactive' ? { payload: json } : (payload as Record<string, string>);
    const headers =
      retry > 0 ? { 'x-slack-retry-num': String(retry), 'x-slack-retry-reason': 'http_error' } : {};
    const response = await this.signedPost(
      type === 'events_api' ? json : new URLSearchParams(form).toString(),
      { headers, url },
    );
    await response.arrayBuffer();
    return response.status === 200;
  }

  private overSocket(type: Envelope, payload: object, retry: number): Promise<boolean> {
    const id = randomUUID();
    const [socket] = this.sockets?.clients ?? [];
    socket?.send(JSON.stringify({ envelope_id: id, type, payload, retry_attempt: retry }));
    return new Promise((resolve) => this.acks.set(id, () => resolve(true)));
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const given = Object.fromEntries(new URLSearchParams(await text(request).catch(() => '')));
    const [, area, name = ''] = (request.url ?? '').split('/');
    const token = request.headers.authorization?.replace('Bearer ', '');
    if (area === 'files' || area === 'files-origin') {
      // Enterprise Grid keeps its files on another host, which wants the token too.
      const origin = this.workspace.isInGrid ? `/files-origin/${name}` : undefined;
      const location = this.workspace.files.get(name)?.movedTo ?? origin;
      if (area === 'files' && location) return void response.writeHead(302, { location }).end();
      const file =
        token === BOT_TOKEN && this.scopes.includes('files:read')
          ? this.workspace.files.get(name)
          : undefined;
      response.setHeader('content-type', file ? 'application/octet-stream' : 'text/html');
      return void response.end(file?.bytes ?? '<html>Sign in to Slack</html>');
    }

    const isDown = this.isDown || name === this.failing;
    const waitSeconds = isDown ? 0 : this.waitFor(name, given.channel);
    const answer = isDown
      ? { error: 'down' }
      : waitSeconds > 0
        ? { error: 'ratelimited' }
        : this.run(name, token, given);
    this.calls.push({ method: name, outcome: answer.error ?? 'ok' });
    if (name === 'chat.postMessage' && !answer.error && this.answersToLose > 0) {
      this.answersToLose--;
      return void response.destroy();
    }
    if (name === 'chat.startStream' && !answer.error && this.streamStartsToLose > 0) {
      this.streamStartsToLose--;
      return void response.destroy();
    }
    response.writeHead(isDown ? 503 : waitSeconds > 0 ? 429 : 200, {
      'content-type': 'application/json',
      'x-oauth-scopes': this.scopes.join(','),
      ...(waitSeconds > 0 && { 'retry-after': String(waitSeconds) }),
    });
    response.end(JSON.stringify({ ok: !answer.error, ...answer }));
  }

  private run(
    name: string,
    token: string | undefined,
    given: Record<string, string>,
  ): { error?: string; url?: string } {
    if (token !== BOT_TOKEN && token !== APP_TOKEN) return { error: token ? 'invalid_auth' : 'not_authed' };
    const opensSocket = name === 'apps.connections.open';
    if (opensSocket !== (token === APP_TOKEN)) return { error: 'not_allowed_token_type' };
    if (opensSocket)
      return {
        url: this.socketAddress(
          `ws://${LOOPBACK}:${(this.sockets?.address() as AddressInfo | undefined)?.port}/`,
        ),
      };

    const method = this.workspace.methods[name];
    if (!method || (method.isAgents && !this.hasAgentMethods)) return { error: 'unknown_method' };
    if (method.scope && !this.scopes.includes(method.scope)) return { error: 'missing_scope' };
    try {
      return method.run(given);
    } catch (error) {
      if (!(error instanceof MethodError)) throw error;
      if (error.rule) this.brokenRules.push(`${name}: ${error.rule}`);
      return { error: error.message };
    }
  }

  /** The seconds until the call is allowed. */
  private waitFor(name: string, channel: string | undefined): number {
    const forced = this.forcedLimits.get(name);
    const leftMs = forced ? (forced.until ??= Date.now() + forced.seconds * 1000) - Date.now() : 0;
    if (leftMs > 0) return Math.ceil(leftMs / 1000);
    const perMinute = this.workspace.methods[name]?.perMinute ?? 60;
    const inChannel = name === 'chat.postMessage' ? this.take(`${name} ${channel?.slice(1)}`, POSTS) : 0;
    return inChannel || this.take(name, { burst: perMinute, perMinute });
  }

  private take(key: string, { burst, perMinute }: typeof POSTS): number {
    const { left: before, at } = this.buckets.get(key) ?? { left: burst, at: Date.now() };
    const left = Math.min(burst, before + ((Date.now() - at) / 60_000) * perMinute);
    this.buckets.set(key, { left: left >= 1 ? left - 1 : left, at: Date.now() });
    return left >= 1 ? 0 : Math.ceil(((1 - left) * 60) / perMinute);
  }
}
