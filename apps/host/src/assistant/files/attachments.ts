import { randomUUID } from 'node:crypto';
import { type Arguments, argumentsSchema, type Caller, type ToolInfo, type Upload } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Files, type StoredFile, Uploads } from '@atrium/mcp-kit';
import { type ByteSource, ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Catalog } from '../../servers/catalog.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { fileArgumentOf, type Toolset } from '../../servers/toolset.js';
import { isOpen, type StoredAction } from '../actions/action.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { Past } from '../turn/past.js';
import type { TurnRequest } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { messages } from './messages.js';
import pLimit from 'p-limit';

export const MOST_ATTACHMENTS = 5;
/** As many as a server reads at once for one person. More would spend their time limit in its queue. */
const READ_AT_ONCE = 2;

/** Turns a message's files into proposals of the tool that takes such a file, with no model. */
@Injectable()
export class Attachments {
  constructor(
    private readonly files: Files,
    private readonly uploads: Uploads,
    private readonly database: Database,
    private readonly toolCaller: ToolCaller,
    private readonly catalog: Catalog,
    private readonly tools: ToolCalls,
  ) {}

  store(caller: Caller, source: ByteSource, filename: string | undefined): Promise<Upload> {
    return this.uploads.take(caller, randomUUID(), source, filename);
  }

  async loadOwned({ subject, locale }: Caller, ids: string[]): Promise<StoredFile[]> {
    const found = await Promise.all(
      [...new Set(ids)].map((id) => this.files.get(this.database.client, id, subject)),
    );
    if (found.every((file) => file !== undefined)) return found;
    throw new ProblemError(404, 'unknown_file', messages.unknownAttachment()(locale));
  }

  async answer(turn: OpenTurn, request: TurnRequest): Promise<void> {
    const { attachments, reading, past, toolset } = request;
    turn.path = 'quick';
    const isAlone = attachments.length === 1;
    // A tool that takes a file for an existing record can take only one.
    const match = reading.matches.find(({ tool }) => readerOf(tool) ?? (isAlone && fileArgumentOf(tool)));
    const earlier =
      isAlone && (!match || match.missing.length > 0) ? callWithoutFile(request, match?.tool) : undefined;
    const tool = earlier?.tool ?? match?.tool ?? takerOfFiles(toolset);
    const argument = tool && fileArgumentOf(tool);
    if (!tool || !argument) {
      turn.reply.unchanged('nothingTakesFiles');
      return turn.reply.outages(this.catalog.outages());
    }

    const said = {
      ...earlier?.arguments,
      ...(isAlone && match && (earlier ? stated(match.arguments, tool) : match.arguments)),
    };

    const reader = toolset.get(readerOf(tool) ?? '');
    const readings = await pLimit(READ_AT_ONCE).map(attachments, ({ id }) =>
      this.read(turn.caller, reader, { [argument]: id }),
    );
    for (const { file, found, problem } of readings) {
      const input = { ...said, ...found, ...stated(said, tool, Boolean(earlier)), ...file };
      if (problem && tool.inputSchema.required?.some((name) => !(name in input)))
        turn.reply.fileProblem(problem);
      const list = match?.missing.flatMap((name) => toolset.get(tool.fields[name]?.listedBy ?? '') ?? [])[0];
      if (list && !list.writes && !earlier) await this.offerRecords(turn, list, { tool, input }, past);
      else await this.tools.use(turn, tool, input, { ...past, amended: earlier?.action });
    }
    const others = reading.matches.filter((other) => other !== match).map(({ tool: { title } }) => title);
    for (const title of others) turn.reply.notice('askSeparately', { title });
  }

  /** Nobody types a record's id, and a list's own buttons would lose the file. */
  private async offerRecords(
    turn: OpenTurn,
    list: ToolInfo,
    { tool, input }: { tool: ToolInfo; input: Arguments },
    past: Past,
  ): Promise<void> {
    const reply = await this.toolCaller.call(turn.caller, list, {});
    const rows =
      reply.status === 'ok'
        ? reply.card.blocks.flatMap((block) => (block.type === 'table' ? block.rows : []))
        : [];
    const offers = rows.flatMap(({ cells, followUps = [] }) =>
      followUps
        .filter((offer) => offer.tool === tool.name)
        .map((offer) => ({
          ...offer,
          label: cells.filter(Boolean).join(' · '),
          arguments: { ...offer.arguments, ...input },
        })),
    );
    if (offers.length > 1) {
      turn.reply.unchanged('whichRecord');
      turn.suggest(...offers);
    } else if (offers[0]) {
      await this.tools.use(turn, tool, offers[0].arguments, past);
    } else {
      await this.tools.use(turn, list, {}, past);
      turn.reply.unchanged('noRecordTakesIt');
    }
  }

  private async read(
    caller: Caller,
    reader: ToolInfo | undefined,
    file: Arguments,
  ): Promise<{ file: Arguments; found: Arguments; problem?: string }> {
    const reply = reader && !reader.writes ? await this.toolCaller.call(caller, reader, file) : undefined;
    if (reply?.status !== 'ok') return { file, found: {} };
    const found = argumentsSchema.safeParse(reply.data.arguments).data ?? {};
    return { file, found, problem: reply.data.problem ? reply.text : undefined };
  }
}

/** Of the tools that can read a file, the one that asks least beside it. */
function takerOfFiles({ inChat }: Toolset): ToolInfo | undefined {
  const needs = ({ inputSchema }: ToolInfo): number => inputSchema.required?.length ?? 0;
  return inChat.filter((tool) => tool.writes && readerOf(tool)).sort((a, b) => needs(a) - needs(b))[0];
}

function readerOf({ fields }: ToolInfo): string | undefined {
  return Object.values(fields).find(({ readBy }) => readBy)?.readBy;
}

/** A file belongs to the open proposal that has none, or to the call just refused, perhaps for want of one. */
function callWithoutFile(
  { past, toolset }: TurnRequest,
  named: ToolInfo | undefined,
): { tool: ToolInfo; arguments: Arguments; action?: StoredAction } | undefined {
  const lastStep = past.turns.at(-1)?.record?.steps.at(-1);
  const calls = [
    ...past.actions
      .filter(isOpen)
      .map((action) => ({ name: action.tool, arguments: action.requested, action })),
    ...(lastStep?.status === 'refused' ? [{ name: lastStep.tool, arguments: lastStep.arguments }] : []),
  ];
  return calls
    .flatMap(({ name, ...call }) => {
      const tool = toolset.get(name);
      const argument = tool && fileArgumentOf(tool);
      return tool?.writes && argument && !call.arguments[argument] && (!named || named.name === name)
        ? { tool, ...call }
        : [];
    })
    .at(-1);
}

/** What the person's words settle. A fallback or a leftover phrase gives way to what the file says. */
function stated(said: Arguments, { fields }: ToolInfo, keepsSummary = false): Arguments {
  return Object.fromEntries(
    Object.entries(said).filter(
      ([name, value]) =>
        (keepsSummary || fields[name]?.kind !== 'summary') && value !== fields[name]?.fallback,
    ),
  );
}
