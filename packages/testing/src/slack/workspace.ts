import type { z } from 'zod';
import { messageBlocksSchema, type SlackBlock, type SlackView, viewSchema } from './block-rules.js';

export const TEAM_ID = 'T0HOME';
export const ENTERPRISE_ID = 'E0HOME';
export const BOT_USER_ID = 'U0ATRIUM';

export interface SlackUser {
  id: string;
  team_id: string;
  profile: { email?: string };
  enterprise_user?: { enterprise_id: string; teams: string[] };
  deleted?: boolean;
  is_bot?: boolean;
  is_restricted?: boolean;
  is_ultra_restricted?: boolean;
}

export interface SlackMessage {
  channel: string;
  ts: string;
  threadTs: string | undefined;
  text: string;
  blocks: SlackBlock[];
  /** Each piece that was streamed into it. */
  streamed: string[];
  isStreaming: boolean;
}

/** Becomes `{ok: false, error}`. With a `rule`, the app has broken one of Slack's. */
export class MethodError extends Error {
  constructor(
    code: string,
    readonly rule?: string,
  ) {
    super(code);
  }
}

type Given = Record<string, string | undefined>;

export interface Method {
  scope?: string;
  perMinute: number;
  /** Only an app with the agent view has it. */
  isAgents?: boolean;
  run(given: Given): object;
}

export const directChannel = (userId: string): string => `D${userId.slice(1)}`;

/** What Slack makes a link of by itself: an address with a scheme, or a bare domain that is not an email's. */
const ADDRESS = /https?:\/\/[^\s|>]+|(?<![\w@.-])(?:[a-z\d-]+\.)+[a-z]{2,}/gi;

/** In a block that is `verbatim`, only `<…>` is a link. */
function linksIn({ text, blocks }: Pick<SlackMessage, 'text' | 'blocks'>): string[] {
  const linked = [text];
  JSON.stringify(blocks, (_key, value: { type?: string; text: string; verbatim?: boolean } | undefined) => {
    if (value?.type === 'mrkdwn')
      linked.push(...(value.verbatim ? (value.text.match(/<.*?>/g) ?? []) : [value.text]));
    return value;
  });
  return linked.join(' ').match(ADDRESS) ?? [];
}

function checked<Value>(schema: z.ZodType<Value>, json: string | undefined, code: string): Value {
  const result = schema.safeParse(JSON.parse(json ?? '[]'));
  if (result.success) return result.data;
  throw new MethodError(code, result.error.message);
}

function found<Value>(value: Value | undefined, code: string): Value {
  if (value === undefined) throw new MethodError(code);
  return value;
}

/** What a workspace holds, and the methods of the Web API that read and change it. */
export class Workspace {
  readonly users: SlackUser[] = [];
  /** The app's own. */
  readonly messages: SlackMessage[] = [];
  /** What people wrote to the app, as far as its history shows it. */
  readonly written: Pick<SlackMessage, 'channel' | 'ts' | 'threadTs' | 'text'>[] = [];
  /** Slack does not document that a context block makes a stream replaceable, so it may stop being so. */
  replacesStreams = true;
  /** Whether it is one of an Enterprise Grid organisation's workspaces. */
  isInGrid = false;
  /** The addresses that Slack may have fetched. Only `chat.postMessage` can tell it not to. */
  readonly unfurled: string[] = [];
  readonly statuses: {
    channel: string | undefined;
    threadTs: string | undefined;
    status: string | undefined;
  }[] = [];
  readonly homes = new Map<string, SlackView>();
  readonly modals = new Map<string, SlackView>();
  readonly files = new Map<
    string,
    { name: string; url_private: string; bytes: Uint8Array; movedTo?: string }
  >();
  /** The user of each trigger that has not been used. */
  readonly triggers = new Map<string, string>();
  private count = 0;

  readonly methods: Record<string, Method> = {
    'auth.test': {
      perMinute: 600,
      run: () => ({
        team: 'Example',
        team_id: TEAM_ID,
        user_id: BOT_USER_ID,
        bot_id: 'B0ATRIUM',
        ...(this.isInGrid && { enterprise_id: ENTERPRISE_ID }),
      }),
    },
    'users.info': {
      scope: 'users:read',
      perMinute: 100,
      run: ({ user }) => ({
        user: found(
          this.users.find(({ id }) => id === user),
          'user_not_found',
        ),
      }),
    },
    'users.lookupByEmail': {
      scope: 'users:read.email',
      perMinute: 50,
      run: ({ email }) => ({
        user: found(
          this.users.find((user) => user.profile.email === email && user.team_id === TEAM_ID),
          'users_not_found',
        ),
      }),
    },
    'users.list': {
      scope: 'users:read',
      perMinute: 20,
      run: ({ cursor, limit }) => this.listUsers(Number(cursor ?? 0), Number(limit ?? 1000)),
    },
    'files.info': {
      scope: 'files:read',
      perMinute: 100,
      run: ({ file = '' }) => ({
        file: { ...found(this.files.get(file), 'file_not_found'), bytes: undefined },
      }),
    },
    'conversations.open': {
      scope: 'im:write',
      perMinute: 50,
      run: ({ users = '' }) => ({ channel: { id: this.channelWith(users) } }),
    },
    'conversations.history': { scope: 'im:history', perMinute: 50, run: (given) => this.history(given) },
    'conversations.replies': { scope: 'im:history', perMinute: 50, run: (given) => this.history(given) },
    'chat.postMessage': { scope: 'chat:write', perMinute: 600, run: (given) => this.post(given) },
    'chat.update': { scope: 'chat:write', perMinute: 50, run: (given) => this.update(given) },
    'chat.delete': { scope: 'chat:write', perMinute: 50, run: (given) => this.delete(given) },
    'chat.startStream': {
      scope: 'chat:write',
      perMinute: 20,
      isAgents: true,
      run: (given) => this.startStream(given),
    },
    'chat.appendStream': {
      scope: 'chat:write',
      perMinute: 100,
      isAgents: true,
      run: (given) => this.append(given, true),
    },
    'chat.stopStream': {
      scope: 'chat:write',
      perMinute: 20,
      isAgents: true,
      run: (given) => this.append(given, false),
    },
    'agents.sessions.setStatus': {
      scope: 'assistant:write',
      perMinute: 600,
      isAgents: true,
      run: (given) => this.setStatus(given),
    },
    'views.publish': {
      perMinute: 100,
      run: ({ user_id = '', view }) => (
        this.homes.set(user_id, checked(viewSchema, view, 'invalid_arguments')),
        {}
      ),
    },
    'views.open': { perMinute: 100, run: (given) => this.openModal(given) },
  };

  nextTs(): string {
    return `1773129600.${String(++this.count).padStart(6, '0')}`;
  }

  private listUsers(start: number, limit: number): object {
    const end = start + Math.min(limit, 1000);
    const own = this.users.filter(
      (user) => !user.enterprise_user || user.enterprise_user.teams.includes(TEAM_ID),
    );
    return {
      members: own.slice(start, end),
      response_metadata: { next_cursor: end < own.length ? String(end) : '' },
    };
  }

  private channelWith(userId: string): string {
    if (!this.users.some(({ id }) => id === userId)) throw new MethodError('channel_not_found');
    return directChannel(userId);
  }

  /** A thread comes oldest first. Without `ts` it is what lies outside threads, newest first. */
  private history({ channel, ts, oldest = '', latest, limit = '100' }: Given): object {
    if (!channel?.startsWith('D')) throw new MethodError('channel_not_found', 'History takes no user id');
    const all = [...this.messages.map((each) => ({ ...each, user: BOT_USER_ID })), ...this.written]
      .filter((each) => each.channel === channel && each.threadTs === ts)
      .filter((each) => each.ts > oldest && (!latest || each.ts < latest))
      .toSorted((a, b) => a.ts.localeCompare(b.ts));
    const most = Number(limit);
    return { messages: (ts ? all : all.toReversed()).slice(0, most), has_more: all.length > most };
  }

  private add({ channel: to = '', thread_ts: threadTs }: Given, content: Partial<SlackMessage>): object {
    const channel = to.startsWith('U') ? this.channelWith(to) : to;
    const ts = this.nextTs();
    this.messages.push({
      channel,
      ts,
      threadTs,
      text: '',
      blocks: [],
      streamed: [],
      isStreaming: false,
      ...content,
    });
    return { channel, ts };
  }

  private contentOf({ text = '', blocks }: Given): Pick<SlackMessage, 'text' | 'blocks'> {
    if (!text) throw new MethodError('no_text', 'A message needs text for its notification');
    if (text.length > 4000) throw new MethodError('msg_too_long', 'Text is limited to 4,000 characters');
    return { text, blocks: checked(messageBlocksSchema, blocks, 'invalid_blocks') };
  }

  private post(given: Given): object {
    const content = this.contentOf(given);
    if (given.unfurl_links !== 'false' || given.unfurl_media !== 'false')
      this.unfurled.push(...linksIn(content));
    return this.add(given, content);
  }

  private message({ channel, ts }: Given): SlackMessage {
    return found(
      this.messages.find((each) => each.channel === channel && each.ts === ts),
      'message_not_found',
    );
  }

  private update(given: Given): object {
    const message = this.message(given);
    if (message.isStreaming)
      throw new MethodError('streaming_state_conflict', 'A stream must be stopped first');
    // A stream is rich text, which other blocks cannot replace unless it was stopped with one of them.
    if (message.streamed.length > 0 && message.blocks.length === 0)
      throw new MethodError('block_mismatch', 'Rich text cannot be replaced with other blocks');
    if (message.streamed.length > 0 && !this.replacesStreams) throw new MethodError('block_mismatch');
    Object.assign(message, this.contentOf(given));
    this.unfurled.push(...linksIn(message));
    return { channel: message.channel, ts: message.ts };
  }

  private delete(given: Given): object {
    this.messages.splice(this.messages.indexOf(this.message(given)), 1);
    return {};
  }

  private pieceOf({ markdown_text: piece }: Given): string[] {
    if (piece && piece.length > 12_000)
      throw new MethodError('msg_too_long', 'A piece is limited to 12,000 characters');
    return piece ? [piece] : [];
  }

  private startStream(given: Given): object {
    if (!given.thread_ts) throw new MethodError('invalid_arguments', 'A stream is a reply in a thread');
    if (!given.channel?.startsWith('D') && !(given.recipient_user_id && given.recipient_team_id))
      throw new MethodError('missing_recipient_user_id', 'A stream in a channel needs its recipient');
    return this.add(given, { streamed: this.pieceOf(given), isStreaming: true });
  }

  private append(given: Given, goesOn: boolean): object {
    const message = this.message(given);
    if (!message.isStreaming) throw new MethodError('message_not_in_streaming_state');
    message.streamed.push(...this.pieceOf(given));
    if (!goesOn) message.blocks = checked(messageBlocksSchema, given.blocks, 'invalid_blocks');
    this.unfurled.push(...linksIn({ ...message, text: message.streamed.join('') }));
    message.isStreaming = goesOn;
    return { channel: message.channel, ts: message.ts };
  }

  private setStatus({ channel_id: channel, thread_ts: threadTs, status }: Given): object {
    if (!threadTs || !/^(processing|active|suspended|closed)$/.test(status ?? ''))
      throw new MethodError('invalid_arguments', 'A status needs a thread, and one of four values');
    this.statuses.push({ channel, threadTs, status });
    return {};
  }

  private openModal({ trigger_id = '', view }: Given): object {
    const userId = found(this.triggers.get(trigger_id), 'invalid_trigger_id');
    this.triggers.delete(trigger_id);
    this.modals.set(userId, checked(viewSchema, view, 'invalid_arguments'));
    return {};
  }
}
