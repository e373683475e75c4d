import { randomUUID } from 'node:crypto';
import { type Arguments, argumentsSchema, type Caller, type ToolInfo, type Upload } from '@atrium/contracts';
import { Database } from '@atrium/database';
import type { Match, RecordWish } from '@atrium/language';
import { Files, type StoredFile, Uploads } from '@atrium/mcp-kit';
import { type ByteSource, ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Catalog } from '../../servers/catalog.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { callsOn, longestPage } from '../quick-path/listed-records.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { TurnRequest } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { messages } from './messages.js';
import {
  callToPerson,
  callWithoutFile,
  type EarlierCall,
  fileArguments,
  readerOf,
  takerOfFiles,
  takesAll,
} from './takers.js';

/** As many as a server reads at once for one person. More would spend their time limit in its queue. */
const READ_AT_ONCE = 2;

/** Of the records that a file could be for. */
const MOST_OFFERED = 20;

/** Below this, the words say nothing of a department. */
const FAINT_CHANCE = 0.1;

/** The file arguments of one call, and the others that were found in the file. */
interface FileReading {
  file: Arguments;
  found: Arguments;
  problem?: string;
}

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
    const { attachments, reading, toolset } = request;
    turn.path = 'quick';
    // A tool that takes one file for an existing record cannot take several.
    const match = reading.matches.find(({ tool }) => readerOf(tool) ?? takesAll(tool, attachments));
    const earlier = !match || match.missing.length > 0 ? callWithoutFile(request, match?.tool) : undefined;
    const asked = earlier?.tool ?? match?.tool;
    const tool = asked ?? takerOfFiles(toolset);
    const readings = tool ? await this.readAll(turn.caller, tool, request) : [];
    const toPerson = asked ? undefined : callToPerson(request);

    if (toPerson && (await this.isForPerson(request, toPerson.tool, tool, readings)))
      await this.tools.use(turn, toPerson.tool, toPerson.input, request.past);
    else if (tool) {
      await this.propose(turn, request, { tool, match, earlier }, readings);
      if (toPerson && readings.every(({ problem }) => problem))
        turn.suggest({ label: toPerson.tool.title, tool: toPerson.tool.name, arguments: toPerson.input });
    } else {
      turn.reply.unchanged('nothingTakesFiles');
      return turn.reply.outages(this.catalog.outages());
    }
    const others = reading.matches.filter((other) => other !== match).map(({ tool: { title } }) => title);
    for (const title of others) turn.reply.notice('askSeparately', { title });
  }

  /** With no tool asked for, files that their reader makes nothing of go to a person, unless the words speak against it. */
  private async isForPerson(
    { message, reader }: TurnRequest,
    person: ToolInfo,
    taker: ToolInfo | undefined,
    readings: FileReading[],
  ): Promise<boolean> {
    // The tool that a bare file is for may be on a server that is down.
    if (message.trim() === '') return !taker && this.catalog.outages().length === 0;
    if (readings.some(({ problem }) => !problem)) return false;
    // "Taxi receipt" asks for no tool, but is plainly about the taker's department.
    const ranked = await reader.rank(message);
    const chanceOf = (fits: (tool: ToolInfo) => boolean): number =>
      ranked.reduce((sum, { tool, chance }) => sum + (fits(tool) ? chance : 0), 0);
    const forTaker = chanceOf(({ server }) => server === taker?.server);
    return (
      forTaker <
      Math.max(
        FAINT_CHANCE,
        chanceOf((tool) => tool === person),
      )
    );
  }

  private async propose(
    turn: OpenTurn,
    request: TurnRequest,
    { tool, match, earlier }: { tool: ToolInfo; match: Match | undefined; earlier: EarlierCall | undefined },
    readings: FileReading[],
  ): Promise<void> {
    const { attachments, past, toolset } = request;
    const said = {
      ...earlier?.arguments,
      ...(takesAll(tool, attachments) &&
        match &&
        (earlier ? stated(match.arguments, tool) : match.arguments)),
    };
    for (const { file, found, problem } of readings) {
      const input = { ...said, ...found, ...stated(said, tool, Boolean(earlier)), ...file };
      if (problem && tool.inputSchema.required?.some((name) => !(name in input)))
        turn.reply.fileProblem(problem);
      const wish = match?.record;
      const list = wish && toolset.get(tool.fields[wish.field]?.listedBy ?? '');
      if (list && !list.writes && !earlier)
        await this.offerRecords(turn, list, { match: { ...match, arguments: input }, wish }, request);
      else await this.tools.use(turn, tool, input, { ...past, amended: earlier?.action });
    }
  }

  /** One for each call: a tool takes all the files at once, or else each by itself. */
  private readAll(
    caller: Caller,
    tool: ToolInfo,
    { attachments, toolset }: TurnRequest,
  ): Promise<FileReading[]> {
    const groups = takesAll(tool, attachments) ? [attachments] : attachments.map((file) => [file]);
    const reader = toolset.get(readerOf(tool) ?? '');
    return pLimit(READ_AT_ONCE).map(groups, (files) => this.read(caller, reader, fileArguments(tool, files)));
  }

  /** Nobody types a record's id, and a list's own buttons would lose the file. */
  private async offerRecords(
    turn: OpenTurn,
    list: ToolInfo,
    { match, wish }: { match: Match; wish: RecordWish },
    request: TurnRequest,
  ): Promise<void> {
    const [{ tool }, { past }] = [match, request];
    const reply = await this.toolCaller.call(turn.caller, list, longestPage(list));
    const calls = reply.status === 'ok' ? callsOn(reply, match, wish, request) : [];
    const offers = calls.slice(0, MOST_OFFERED).map((call) => ({ ...call, tool: tool.name }));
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

  private async read(caller: Caller, reader: ToolInfo | undefined, file: Arguments): Promise<FileReading> {
    const reply = reader && !reader.writes ? await this.toolCaller.call(caller, reader, file) : undefined;
    if (reply?.status !== 'ok') return { file, found: {} };
    const found = argumentsSchema.safeParse(reply.data.arguments).data ?? {};
    return { file, found, problem: reply.data.problem ? reply.text : undefined };
  }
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
