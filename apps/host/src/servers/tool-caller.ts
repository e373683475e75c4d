import {
  type Arguments,
  type Caller,
  META,
  MOST_ATTACHMENTS,
  type Problem,
  SLOW_WRITE_MS,
  type ToolInfo,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Files, refusedResult, type StoredFile } from '@atrium/mcp-kit';
import { HOST, jsonProblem, observe } from '@atrium/service';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import { isLocked, NOT_VOUCHED_FOR } from '../identity/sign-ins/restrictions.js';
import { SERVER_CALL } from '../platform/operations.js';
import { FILE_TIMEOUT_MS } from './department-client.js';
import { handOver, withReason } from './hand-over.js';
import { OutsideCalls } from './outside/outside-calls.js';
import { retryOnceIfCut, type ServerClient } from './server-client.js';
import { ServerRegistry } from './server-registry.js';
import { invalidCall, readResult, refusalCodeOf, type ToolReply } from './tool-reply.js';
import { outcomeOfResult, unlogged, WriteLog } from './write-log.js';

export interface CallOptions {
  preview?: boolean;
  idempotencyKey?: string;
  fingerprint?: string;
}

/** A stored action knows less of its tool than a listing does. */
type CalledTool = Pick<ToolInfo, 'server' | 'name' | 'title'> &
  Partial<Pick<ToolInfo, 'fields' | 'writes' | 'slow' | 'confidential'>>;

/** Calls a tool as a person, on a department, an outside server or the host itself. */
@Injectable()
export class ToolCaller {
  constructor(
    private readonly servers: ServerRegistry,
    private readonly outside: OutsideCalls,
    private readonly writeLog: WriteLog,
    private readonly files: Files,
    private readonly database: Database,
  ) {}

  async call(
    caller: Caller,
    tool: CalledTool,
    input: Arguments,
    options: CallOptions = {},
  ): Promise<ToolReply> {
    const result = await this.send(caller, tool, input, options);
    if (result) return readResult(result, tool.title);
    return { status: 'failed', note: this.servers.outage(tool.server)(caller.locale) };
  }

  /** The result as its server gave it, or undefined if that does not answer. */
  send(
    caller: Caller,
    tool: CalledTool,
    input: Arguments,
    options: CallOptions,
  ): Promise<CallToolResult | undefined> {
    return observe(
      SERVER_CALL,
      { server: tool.server },
      () => this.deliver(caller, tool, input, options),
      (result) => ({ outcome: result ? 'ok' : 'down' }),
    );
  }

  private async deliver(
    caller: Caller,
    tool: CalledTool,
    input: Arguments,
    options: CallOptions,
  ): Promise<CallToolResult | undefined> {
    // Arguments also come from Slack's forms and from query strings, which no check of a body has seen.
    const problem = jsonProblem(input);
    if (problem) return invalidCall(problem(caller.locale));
    // A preview or a repeatable call is meant for a department. An outside server would simply run it.
    const isPlain = !(options.preview || options.idempotencyKey || options.fingerprint);
    if (isPlain && !this.servers.clientOf(tool.server)) return this.outside.call(caller, tool, input);
    const _meta = {
      [META.preview]: options.preview,
      [META.idempotencyKey]: options.idempotencyKey,
      [META.fingerprint]: options.fingerprint,
    };
    const uploads = await this.uploadsIn(caller, tool.fields ?? {}, input);
    const readsFile = uploads.length > 0 && tool.writes === false;
    const timeoutMs = tool.slow ? SLOW_WRITE_MS : readsFile ? FILE_TIMEOUT_MS : undefined;
    const attempt = async (client: ServerClient): Promise<CallToolResult> => {
      let noRoom: Problem | undefined;
      for (const file of uploads) noRoom ??= await handOver(client, caller, file);
      const result = await client.call(caller, { name: tool.name, arguments: input, _meta }, timeoutMs);
      return explained(withReason(result, noRoom), caller);
    };
    const changesNothing = options.preview || tool.writes === false;
    if (changesNothing)
      return this.servers.callTracked(tool.server, (client) => retryOnceIfCut(() => attempt(client)));

    const { idempotencyKey } = options;
    const logged =
      tool.server !== HOST && (tool.writes || idempotencyKey)
        ? await this.writeLog.open(tool.server, caller, {
            operation: tool.name,
            title: tool.title,
            idempotencyKey,
            confidential: tool.confidential,
          })
        : unlogged;
    return this.servers.callTracked(tool.server, (client) => logged(() => attempt(client), outcomeOfResult));
  }

  /** An id that names none of the caller's uploads is left for the server to refuse. */
  private async uploadsIn(
    { subject }: Caller,
    fields: ToolInfo['fields'],
    input: Arguments,
  ): Promise<StoredFile[]> {
    const ids = Object.entries(input)
      .flatMap(([name, given]) =>
        fields[name]?.kind === 'file' ? [given].flat().slice(0, MOST_ATTACHMENTS) : [],
      )
      .filter((id) => typeof id === 'string');
    const found = await Promise.all(ids.map((id) => this.files.get(this.database.client, id, subject)));
    return found.filter((file) => file !== undefined);
  }
}

/** A server knows only that the token lacks the scope for pay, and not why. */
function explained(result: CallToolResult, caller: Caller): CallToolResult {
  const code = result.isError && refusalCodeOf(result);
  return code === 'insufficient_scope' && isLocked(caller, 'pay')
    ? refusedResult(NOT_VOUCHED_FOR, caller.locale)
    : result;
}
