import { randomUUID } from 'node:crypto';
import { type Arguments, argumentsSchema, type Caller, type ToolInfo, type Upload } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Files, readUpload, type StoredFile } from '@atrium/mcp-kit';
import { type ByteSource, ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { isOpen } from '../actions/action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { Catalog } from '../tools/catalog.js';
import { Servers } from '../tools/servers.js';
import { fileArgumentOf } from '../tools/toolset.js';
import type { OpenTurn } from '../turns/open-turn.js';
import type { Request } from '../turns/request.js';
import { TurnTools } from '../turns/turn-tools.js';
import { messages } from './messages.js';

export const MOST_ATTACHMENTS = 5;
/** More than anyone attaches in a day, and few enough that nobody can fill the database. */
const MOST_UPLOADS_A_DAY = 200;

/** Turns a message's files into proposals of the tool that takes such a file, with no model. */
@Injectable()
export class Attachments {
  constructor(
    private readonly files: Files,
    private readonly database: Database,
    private readonly servers: Servers,
    private readonly catalog: Catalog,
    private readonly tools: TurnTools,
  ) {}

  async store(
    { subject, locale }: Caller,
    source: ByteSource,
    filename: string | undefined,
  ): Promise<Upload> {
    const db = this.database.client;
    if ((await this.files.countRecent(db, subject)) >= MOST_UPLOADS_A_DAY) {
      throw new ProblemError(
        429,
        'too_many_files',
        messages.tooManyToday({ limit: MOST_UPLOADS_A_DAY })(locale),
      );
    }
    const file = { id: randomUUID(), ...(await readUpload(source, filename, locale)) };
    await this.files.put(db, subject, file);
    return { fileId: file.id, filename: file.filename, mediaType: file.mediaType };
  }

  async own({ subject, locale }: Caller, ids: string[]): Promise<StoredFile[]> {
    const found = await Promise.all(
      [...new Set(ids)].map((id) => this.files.get(this.database.client, id, subject)),
    );
    if (found.every((file) => file !== undefined)) return found;
    throw new ProblemError(404, 'unknown_file', messages.unknownAttachment()(locale));
  }

  async answer(turn: OpenTurn, request: Request): Promise<void> {
    const { attachments, reading, past, toolset } = request;
    turn.via = 'quick';
    const match = reading.matches.find(({ tool }) => fileArgumentOf(tool));
    const tool = match?.tool ?? toolset.inChat.find((each) => each.writes && readerOf(each));
    const argument = tool && fileArgumentOf(tool);
    if (!tool || !argument)
      return turn.say(
        messages.nothingTakesFiles(),
        ...this.catalog.outages(),
        actionMessages.nothingChanged(),
      );

    // One file that follows a proposal without one belongs to it, unless the message describes something new.
    const isAlone = attachments.length === 1;
    const lacking = past.actions.findLast(
      (action) => isOpen(action) && action.tool === tool.name && !action.requested[argument],
    );
    const amended = isAlone && (!match || match.missing.length > 0) ? lacking : undefined;
    const said = amended?.requested ?? (isAlone && match ? match.arguments : {});

    for (const { id } of attachments) {
      const file = { [argument]: id };
      const found = await this.read(turn.caller, toolset.get(readerOf(tool) ?? ''), file);
      const input = amended ? { ...found, ...said } : { ...said, ...found, ...stated(said, tool) };
      await this.tools.use(turn, tool, { ...input, ...file }, { ...past, amended });
    }
    const others = reading.matches.filter((other) => other !== match).map(({ tool: { title } }) => title);
    for (const title of others) turn.say(messages.askSeparately({ title }));
  }

  private async read(caller: Caller, reader: ToolInfo | undefined, file: Arguments): Promise<Arguments> {
    const reply = reader && !reader.writes ? await this.servers.call(caller, reader, file) : undefined;
    return (reply?.status === 'ok' && argumentsSchema.safeParse(reply.data.arguments).data) || {};
  }
}

function readerOf({ fields }: ToolInfo): string | undefined {
  return Object.values(fields).find(({ readBy }) => readBy)?.readBy;
}

/** What the person's words settle. A fallback or a leftover phrase gives way to what the file says. */
function stated(said: Arguments, { fields }: ToolInfo): Arguments {
  return Object.fromEntries(
    Object.entries(said).filter(
      ([name, value]) => fields[name]?.kind !== 'summary' && value !== fields[name]?.fallback,
    ),
  );
}
