import {
  type Arguments,
  type Notification,
  notificationListSchema,
  type Turn,
  turnSchema,
} from '@atrium/contracts';
import { EventSourceParserStream } from 'eventsource-parser/stream';

export interface HostReply {
  status: number;
  headers: Headers;
  body: unknown;
}

export interface StreamEvent {
  event: string | undefined;
  data: unknown;
}

/** The host's HTTP API, as one person. */
export class HostClient {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  static async demoLogin(url: string, account: string): Promise<HostClient> {
    const { status, body } = await new HostClient(url).send('POST', '/api/demo/login', {
      email: `${account}@demo.example`,
    });
    if (status !== 200) throw new Error(`${account} cannot sign in: ${JSON.stringify(body)}`);
    return new HostClient(url, (body as { token: string }).token);
  }

  async send(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<HostReply> {
    const response = await this.fetch(method, path, body, headers);
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  chat(message: string, conversationId?: string, attachments?: string[]): Promise<Turn> {
    return this.turn('/api/chat', { message, conversationId, attachments });
  }

  /** The person's own call, so a write commits. Its `body` is `{data, text, card}` or a problem. */
  call(tool: string, input: Arguments = {}): Promise<HostReply> {
    return this.send('POST', `/api/tools/${tool}`, input);
  }

  upload(filename: string, bytes: Uint8Array): Promise<HostReply> {
    return this.send('POST', `/api/files?${new URLSearchParams({ filename }).toString()}`, bytes);
  }

  /** Its `body` is an `ImportResult` or a problem. */
  import(kind: string, file: Uint8Array | string, query: Record<string, string> = {}): Promise<HostReply> {
    return this.send(
      'POST',
      `/api/imports/${kind}?${new URLSearchParams(query).toString()}`,
      Buffer.from(file),
    );
  }

  /** `path` is a card's file, or a feed. */
  download(path: string): Promise<Response> {
    return this.fetch('GET', path, undefined, {});
  }

  async notifications(): Promise<Notification[]> {
    return notificationListSchema.parse((await this.send('GET', '/api/notifications')).body).notifications;
  }

  /** What a form or a card's button does. */
  propose(tool: string, input: Arguments, conversationId?: string): Promise<Turn> {
    return this.turn('/api/chat/calls', { tool, arguments: input, conversationId });
  }

  confirm(actionId: string): Promise<Turn> {
    return this.turn(`/api/actions/${actionId}/confirm`);
  }

  confirmAll(ids: string[]): Promise<Turn> {
    return this.turn('/api/actions/confirm', { ids });
  }

  cancel(actionId: string): Promise<Turn> {
    return this.turn(`/api/actions/${actionId}/cancel`);
  }

  edit(actionId: string, input: Arguments): Promise<Turn> {
    return this.turn(`/api/actions/${actionId}/edit`, { arguments: input });
  }

  async *stream(path: string, body?: unknown, signal?: AbortSignal): AsyncGenerator<StreamEvent> {
    const response = await this.fetch('POST', path, body, { accept: 'text/event-stream' }, signal);
    if (!response.ok || !response.body) throw new Error(`${response.status}: ${await response.text()}`);
    const events = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    for await (const { event, data } of events) yield { event, data: JSON.parse(data) };
  }

  private async turn(path: string, body?: unknown): Promise<Turn> {
    const reply = await this.send('POST', path, body);
    if (reply.status !== 200)
      throw new Error(`${path} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
    return turnSchema.parse(reply.body);
  }

  private fetch(
    method: string,
    path: string,
    body: unknown,
    headers: object,
    signal?: AbortSignal,
  ): Promise<Response> {
    return fetch(this.url + path, {
      method,
      signal,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      ...(body !== undefined && {
        body: body instanceof Uint8Array ? Buffer.from(body) : JSON.stringify(body),
      }),
    });
  }
}
