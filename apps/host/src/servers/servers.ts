import {
  type Arguments,
  type Caller,
  callerSchema,
  CHANGED_HEADER,
  META,
  type Problem,
  refusalSchema,
  SLOW_WRITE_MS,
  type ToolInfo,
  toolMetaSchema,
  TRAINING_CHANNEL,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import type { Declared } from '@atrium/language';
import { Files, McpTools, refusedResult, type StoredFile } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import {
  AppSettings,
  HOST,
  jsonProblem,
  Log,
  observe,
  OVERLOADED,
  Readiness,
  TokenIssuer,
} from '@atrium/service';
import type { CallToolResult, McpError, Request, Result, Tool } from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import { causeOf, codeOf, statusOf } from '../platform/cause.js';
import { isLocked, NOT_VOUCHED_FOR } from '../identity/sign-ins/limits.js';
import { ROLES } from './outside/mount-spec.js';
import { Mounts } from './outside/mounts.js';
import { OutsideCalls } from './outside/outside-calls.js';
import { SERVER_CALL } from '../platform/operations.js';
import { endingOfResponse, endingOfResult, type Intent, unnoted, WriteNotes } from './write-notes.js';
import { handOver, withReason } from './hand-over.js';
import { invalidCall } from './invalid-call.js';
import type { Link } from './link.js';
import { FILE_TIMEOUT_MS, McpLink } from './mcp-link.js';
import { messages } from './messages.js';
import { readResult, type ToolReply } from './tool-reply.js';

export interface CallOptions {
  preview?: boolean;
  idempotencyKey?: string;
  fingerprint?: string;
}

/** It only lists tools, and is nobody. */
const TRAINER = callerSchema.parse({ subject: 'classifier', roles: ROLES, channel: TRAINING_CHANNEL });
const PROBE_TIMEOUT_MS = 2000;
/** How `fetch` tells of a connection that was reset, or closed by the other side. */
const CUT_OFF = new Set<unknown>(['ECONNRESET', 'UND_ERR_SOCKET']);

/** The company's servers and the host's own tools, and which of them last failed to answer. */
@Injectable()
export class Servers {
  private readonly links = new Map<string, Link>();
  private readonly down = new Map<string, 'down' | 'busy'>();

  constructor(
    private readonly log: Log,
    private readonly files: Files,
    private readonly database: Database,
    private readonly mounts: Mounts,
    private readonly outside: OutsideCalls,
    private readonly notes: WriteNotes,
    settings: AppSettings,
    issuer: TokenIssuer,
    ownTools: McpTools,
    readiness: Readiness,
  ) {
    for (const { name, url } of settings.peers) {
      if (!url) continue;
      this.links.set(name, new McpLink(name, url, issuer));
      // Deployed on its own, the host serves with whichever departments are up.
      if (settings.embedded) readiness.require(name, () => isReady(url));
    }
    this.links.set(HOST, ownTools);
  }

  /** The departments and the host, which are trusted with who asks. */
  names(): string[] {
    return [...this.links.keys()];
  }

  outsideNames(): string[] {
    return this.mounts.all().map(({ spec }) => spec.name);
  }

  isDown(server: string): boolean {
    return this.down.has(server);
  }

  /** A sentence on why the server gave no answer. */
  outage(server: string): Message {
    return messages[this.down.get(server) ?? 'down']({ server });
  }

  list(server: string, caller: Caller): Promise<ToolInfo[] | undefined> {
    return this.reach(server, async (link) =>
      (await twiceIfCut(() => link.list(caller))).map((tool) => toToolInfo(tool, server)),
    );
  }

  /** All that a server says of how people ask for its tools. Nobody waits for it, so no answer is no outage. */
  async declarations(server: string): Promise<Declared[] | undefined> {
    const tools = await this.links
      .get(server)
      ?.list(TRAINER)
      .catch(() => undefined);
    return tools?.flatMap(({ name, _meta }) => {
      const meta = toolMetaSchema.safeParse(_meta?.[META.tool] ?? {}).data;
      return !meta || meta.consoleOnly ? [] : { name, examples: meta.examples, phrases: meta.phrases };
    });
  }

  async call(
    caller: Caller,
    tool: Pick<ToolInfo, 'server' | 'name' | 'title'> & Partial<Pick<ToolInfo, 'fields' | 'writes' | 'slow'>>,
    input: Arguments,
    options: CallOptions = {},
  ): Promise<ToolReply> {
    const result = await this.send(caller, tool, input, options);
    if (result) return readResult(result, tool.title);
    return { status: 'failed', note: this.outage(tool.server)(caller.locale) };
  }

  /** The result as its server gave it, or undefined if that does not answer. */
  send(...call: Parameters<Servers['deliver']>): Promise<CallToolResult | undefined> {
    return observe(
      SERVER_CALL,
      { server: call[1].server },
      () => this.deliver(...call),
      (result) => ({ outcome: result ? 'ok' : 'down' }),
    );
  }

  private async deliver(
    caller: Caller,
    tool: Pick<ToolInfo, 'server' | 'name'> & Partial<Pick<ToolInfo, 'title' | 'fields' | 'writes' | 'slow'>>,
    input: Arguments,
    options: CallOptions,
  ): Promise<CallToolResult | undefined> {
    // Arguments also come from Slack's forms and from query strings, which no check of a body has seen.
    const problem = jsonProblem(input);
    if (problem) return invalidCall(problem(caller.locale));
    // A preview or a repeatable call is meant for a department. An outside server would simply run it.
    const isPlain = !(options.preview || options.idempotencyKey || options.fingerprint);
    if (isPlain && !this.links.has(tool.server)) return this.outside.call(caller, tool, input);
    const _meta = {
      [META.preview]: options.preview,
      [META.idempotencyKey]: options.idempotencyKey,
      [META.fingerprint]: options.fingerprint,
    };
    const uploads = await this.uploadsIn(caller, tool.fields ?? {}, input);
    const readsFile = uploads.length > 0 && tool.writes === false;
    const timeoutMs = tool.slow ? SLOW_WRITE_MS : readsFile ? FILE_TIMEOUT_MS : undefined;
    const attempt = async (link: Link): Promise<CallToolResult> => {
      let noRoom: Problem | undefined;
      for (const file of uploads) noRoom ??= await handOver(link, caller, file);
      const result = await link.call(caller, { name: tool.name, arguments: input, _meta }, timeoutMs);
      return explained(withReason(result, noRoom), caller);
    };
    const changesNothing = options.preview || tool.writes === false;
    if (changesNothing) return this.reach(tool.server, (link) => twiceIfCut(() => attempt(link)));

    const { idempotencyKey } = options;
    const noting =
      tool.server !== HOST && (tool.writes || idempotencyKey)
        ? await this.notes.open(tool.server, caller, {
            operation: tool.name,
            title: tool.title,
            idempotencyKey,
          })
        : unnoted;
    return this.reach(tool.server, (link) => noting(() => attempt(link), endingOfResult));
  }

  /** About resources, prompts or completions. Undefined if the server has none, or does not answer. */
  async ask(server: string, caller: Caller, request: Request): Promise<Result | McpError | undefined> {
    if (!this.links.has(server)) return this.outside.ask(server, caller, request);
    if (!this.links.get(server)?.ask) return undefined;
    return this.reach(server, async (link) => link.ask?.(caller, request));
  }

  /** Undefined if there is no such server, or it does not answer. Give an `intent` if it may change something. */
  async fetch(
    server: string,
    caller: Caller | undefined,
    path: string,
    init?: RequestInit,
    intent?: Intent,
  ): Promise<Response | undefined> {
    const noting = caller && intent ? await this.notes.open(server, caller, intent) : unnoted;
    return this.reach(server, (link) =>
      noting(async () => link.fetch?.(caller, path, init), endingOfResponse),
    );
  }

  /** Few downloads change anything, and only the answer tells. Nobody has the file of one that does until it is noted. */
  async download(
    server: string,
    caller: Caller | undefined,
    path: string,
    intent: Intent,
  ): Promise<Response | undefined> {
    const response = await this.fetch(server, caller, path, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) });
    if (caller && response?.headers.has(CHANGED_HEADER)) await this.notes.add(server, caller, intent);
    return response;
  }

  /** An id that names none of the caller's uploads is left for the server to refuse. */
  private async uploadsIn(
    { subject }: Caller,
    fields: ToolInfo['fields'],
    input: Arguments,
  ): Promise<StoredFile[]> {
    const ids = Object.entries(input).flatMap(([name, id]) =>
      fields[name]?.kind === 'file' && typeof id === 'string' ? id : [],
    );
    const found = await Promise.all(ids.map((id) => this.files.get(this.database.client, id, subject)));
    return found.filter((file) => file !== undefined);
  }

  private async reach<Result>(
    server: string,
    work: (link: Link) => Promise<Result>,
  ): Promise<Result | undefined> {
    const link = this.links.get(server);
    try {
      const result = link && (await work(link));
      if (this.down.delete(server)) this.log.info('server is back', { server });
      return result;
    } catch (error) {
      if (!this.down.has(server)) this.log.warn('server is down', { server, cause: causeOf(error) });
      this.down.set(server, codeOf(error) === OVERLOADED ? 'busy' : 'down');
      return undefined;
    }
  }
}

/** A server knows only that the token lacks the scope for pay, and not why. */
function explained(result: CallToolResult, caller: Caller): CallToolResult {
  const code = result.isError && refusalSchema.safeParse(result._meta?.[META.refusal]).data?.code;
  return code === 'insufficient_scope' && isLocked(caller, 'pay')
    ? refusedResult(NOT_VOUCHED_FOR, caller.locale)
    : result;
}

/** When one replica dies in mid-call, another can answer at once. */
function twiceIfCut<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  return attempt().catch((error: unknown) => {
    if (statusOf(error) === 502 || (error instanceof Error && CUT_OFF.has(codeOf(error.cause))))
      return attempt();
    throw error;
  });
}

function isReady(mcpUrl: string): Promise<boolean> {
  return fetch(new URL('/readyz', mcpUrl), {
    method: 'HEAD',
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  }).then(
    (response) => response.ok,
    () => false,
  );
}

function toToolInfo(tool: Tool, server: string): ToolInfo {
  return {
    name: tool.name,
    server,
    title: tool.title ?? tool.annotations?.title ?? tool.name,
    description: tool.description ?? '',
    inputSchema: tool.inputSchema,
    outputSchema: tool.outputSchema,
    // A tool that does not say is taken to write.
    writes: tool.annotations?.readOnlyHint !== true,
    annotations: tool.annotations,
    ...toolMetaSchema.parse(tool._meta?.[META.tool] ?? {}),
  };
}
