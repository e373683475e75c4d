import { randomUUID } from 'node:crypto';
import type { Arguments, Caller, Turn } from '@atrium/contracts';
import type { StoredFile } from '@atrium/mcp-kit';
import { ChatSettings, ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { ModelPath } from '../agent/model-path.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { NO_PAST, type Past } from '../conversations/past.js';
import { Attachments } from '../files/attachments.js';
import { detectLocale, readAnswer } from '../language/index.js';
import { Catalog } from '../tools/catalog.js';
import type { Audience } from '../turns/audience.js';
import { OpenTurn } from '../turns/open-turn.js';
import { TurnTools } from '../turns/turn-tools.js';
import { Decisions } from './decisions.js';
import { offerForms } from './introduction.js';
import { messages } from './messages.js';
import { QuickPath } from './quick-path.js';
import { RateLimit } from './rate-limit.js';
import { readRequest } from '../turns/request.js';

export interface Sent {
  message: string;
  conversationId: string | undefined;
  /** Ids of the person's uploads. */
  attachments: string[];
}

/** Where every channel hands in a message, and where the path that answers it is chosen. */
@Injectable()
export class Chat {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly catalog: Catalog,
    private readonly decisions: Decisions,
    private readonly quickPath: QuickPath,
    private readonly modelPath: ModelPath,
    private readonly tools: TurnTools,
    private readonly attachments: Attachments,
    private readonly rateLimit: RateLimit,
    private readonly settings: ChatSettings,
    private readonly clock: Clock,
  ) {}

  async send(
    caller: Caller,
    { message, conversationId, attachments }: Sent,
    audience: Audience,
  ): Promise<Turn> {
    const past = await this.admit(caller, conversationId);
    const files = await this.attachments.own(caller, attachments);
    const locale = detectLocale(message, past.turns.at(-1)?.locale ?? caller.locale);
    const turn = new OpenTurn(conversationId ?? randomUUID(), { ...caller, locale }, audience);
    const shown = [message, ...files.map(({ filename }) => `📎 ${filename}`)].join('\n').trim();
    return this.conversations.keep(turn, shown, () => this.answer(turn, message, files, past));
  }

  /** A form or a card's button: the tool and its arguments are given, and the rest is as in chat. */
  async call(
    caller: Caller,
    name: string,
    input: Arguments,
    conversationId: string | undefined,
    audience: Audience,
  ): Promise<Turn> {
    const past = await this.admit(caller, conversationId);
    const tool = await this.catalog.require(caller, name);
    // A turn and its actions keep their arguments.
    if (Object.values(tool.fields).some((field) => field.private)) {
      throw new ProblemError(400, 'private_arguments', messages.privateArguments()(caller.locale));
    }
    const turn = new OpenTurn(conversationId ?? randomUUID(), caller, audience);
    return this.conversations.keep(turn, tool.title, async () => {
      await this.tools.use(turn, tool, input, past);
    });
  }

  private async admit(caller: Caller, conversationId: string | undefined): Promise<Past> {
    await this.rateLimit.take(caller);
    if (conversationId === undefined) return NO_PAST;
    await this.conversations.own(caller, conversationId);
    return this.conversations.pastOf(conversationId);
  }

  private async answer(
    turn: OpenTurn,
    message: string,
    attachments: StoredFile[],
    past: Past,
  ): Promise<void> {
    const yesOrNo = attachments.length === 0 && readAnswer(message);
    if (yesOrNo && (await this.decisions.answer(turn, yesOrNo, past))) return;

    const toolset = await this.catalog.toolsFor(turn.caller);
    const now = this.clock.now().toZonedDateTimeISO(turn.caller.timeZone);
    const request = readRequest({ message, attachments, past, toolset, now });
    if (attachments.length > 0) {
      const isAnswered = this.modelPath.canSee(attachments) && (await this.modelPath.answer(turn, request));
      return isAnswered ? undefined : this.attachments.answer(turn, request);
    }

    const { quickPath } = this.settings;
    const needsModel = this.modelPath.isConfigured && !(quickPath && this.quickPath.isSure(request));
    if (needsModel && (await this.modelPath.answer(turn, request))) return offerForms(turn, request);

    if (quickPath) await this.quickPath.answer(turn, request);
    else turn.say(messages.formsOnly());
  }
}
