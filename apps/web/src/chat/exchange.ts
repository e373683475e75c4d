import { CONVERSATION_HEADER, type Locale, type Turn, type TurnEvent } from '@atrium/contracts';
import { outcomeNames } from '@atrium/messages';
import { navigate } from 'wouter/use-browser-location';
import { request } from '../api/http.js';
import { readTurn } from '../api/turn-stream.js';
import {
  isRunning,
  knownConversation,
  noteNewConversation,
  pagePathOf,
  refreshConversation,
  refreshList,
} from '../conversations/queries.js';
import { currentLocale } from '../language/locale.js';
import { currentSession } from '../session/session-store.js';
import { refreshTools } from '../tools/use-tools.js';
import { announce } from '../ui/announcer.js';
import { type Chat, chatOf, type LiveTurn, resetChat, type ShownTurn, updateChat } from './chat-store.js';

const STOP_CHECKS = 10;
const STOP_CHECK_MS = 250;

function withEvent(turn: ShownTurn, { event, data }: TurnEvent): ShownTurn {
  if (event === 'text') return { ...turn, reply: turn.reply + data.text };
  return event === 'step'
    ? { ...turn, steps: [...turn.steps, data] }
    : { ...turn, cards: [...turn.cards, data] };
}

/** One request to the host, shown as a live turn until the stored conversation has caught up with it. */
export class Exchange {
  /** Whether the host began to answer. */
  accepted = false;
  private readonly aborter = new AbortController();
  private readonly session = currentSession();
  private live: LiveTurn;

  constructor(
    private conversationId: string | undefined,
    message: string | null,
    private readonly locale?: Locale,
  ) {
    this.live = {
      position: knownConversation(conversationId)?.turns.length ?? 0,
      turn: {
        message,
        locale,
        state: 'running',
        reply: '',
        steps: [],
        cards: [],
        actions: [],
        suggestions: [],
      },
    };
  }

  get stopped(): boolean {
    return this.aborter.signal.aborted;
  }

  allowStop(): void {
    this.show({ stop: () => this.aborter.abort() });
  }

  /** Changes the chat under whatever id it has by now, unless its person has signed out. */
  update(change: (chat: Chat) => Partial<Chat>): void {
    if (this.session === currentSession())
      updateChat(this.conversationId, change(chatOf(this.conversationId)));
  }

  /** With `onEvent` the turn is streamed. */
  async run(path: string, body: object, onEvent?: (event: TurnEvent) => void): Promise<Turn> {
    this.update(() => ({ live: this.live, error: undefined }));
    try {
      const accept = onEvent && 'text/event-stream';
      const response = await request(path, {
        body,
        accept,
        locale: this.locale,
        signal: this.aborter.signal,
      });
      this.accepted = true;
      this.adopt(response.headers.get(CONVERSATION_HEADER));
      const turn = await readTurn(response, (event) => {
        this.show({ turn: withEvent(this.live.turn, event) });
        onEvent?.(event);
      });
      this.adopt(turn.conversationId);
      this.report(turn);
      return turn;
    } finally {
      await this.catchUp();
      this.update(() => ({ live: undefined }));
    }
  }

  private show(change: Partial<LiveTurn>): void {
    this.live = { ...this.live, ...change };
    this.update(() => ({ live: this.live }));
  }

  /** Moves a new chat to the conversation that the host has begun for it. */
  private adopt(conversationId: string | null): void {
    if (this.conversationId || !conversationId || this.session !== currentSession()) return;
    noteNewConversation(conversationId, this.live.turn.message ?? '');
    updateChat(conversationId, chatOf(undefined));
    resetChat(undefined);
    this.conversationId = conversationId;
    if (location.pathname === '/') navigate(pagePathOf(conversationId), { replace: true });
  }

  private report(turn: Turn): void {
    if (this.session !== currentSession()) return;
    // Said once and whole: a live region over the stream would stutter through every word.
    // The outcome comes first, where nothing that the model wrote can.
    const outcome = turn.via === 'model' ? [outcomeNames[turn.outcome]()(currentLocale())] : [];
    announce([...outcome, turn.reply, ...turn.cards.map(({ title }) => title)].join('\n'));
    const unanswered = [...turn.steps, ...turn.actions].some(
      ({ status }) => status === 'failed' || status === 'confirmed',
    );
    if (unanswered) refreshTools();
  }

  private async catchUp(): Promise<void> {
    const { conversationId } = this;
    if (this.stopped) this.show({ stop: undefined, turn: { ...this.live.turn, state: 'stopped' } });
    void refreshList();
    if (!conversationId) return;
    await refreshConversation(conversationId);
    // The host stores a stopped turn a moment after the request has ended.
    for (
      let check = 0;
      this.stopped && check < STOP_CHECKS && isRunning(knownConversation(conversationId));
      check++
    ) {
      await new Promise((resolve) => setTimeout(resolve, STOP_CHECK_MS));
      await refreshConversation(conversationId);
    }
    const stopped = this.stopped && knownConversation(conversationId)?.turns[this.live.position];
    if (stopped && stopped.state === 'stopped') announce(outcomeNames[stopped.outcome]()(currentLocale()));
  }
}
