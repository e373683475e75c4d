import { randomUUID } from 'node:crypto';
import type { Caller, Card, FollowUp, Step, Turn } from '@atrium/contracts';
import { joinSentences, type Message } from '@atrium/messages';
import { receiptOf, type StoredAction, toAction } from '../actions/action.js';
import type { Audience } from './audience.js';
import type { PrivateReference, RecordedCall, TurnRecord } from './turn-record.js';

/** A turn while it is being answered. What is added to it goes to the person at once. */
export class OpenTurn {
  readonly turnId: string;
  via: Turn['via'] = 'quick';
  usage: Turn['usage'];
  readonly actions: StoredAction[] = [];
  readonly suggestions: FollowUp[] = [];
  readonly asks: TurnRecord['asks'] = {};
  readonly rounds: RecordedCall[][] = [];
  private readonly steps: Step[] = [];
  private readonly cards: { card: Card; reference?: PrivateReference }[] = [];
  private readonly said = new Set<string>();
  private reply = '';
  private recordFrom = 0;
  private lastVoice: 'host' | 'model' | undefined;

  constructor(
    readonly conversationId: string,
    readonly caller: Caller,
    readonly audience: Audience,
  ) {
    this.turnId = audience.turnId ?? randomUUID();
    audience.open(conversationId);
  }

  /** The host's own words, each said once. */
  say(...sentences: (string | Message)[]): void {
    const { locale } = this.caller;
    const worded = sentences.map((sentence) => (typeof sentence === 'string' ? sentence : sentence(locale)));
    const text = joinSentences(worded, locale);
    if (!text || this.said.has(text)) return;
    this.said.add(text);
    this.append(text, true);
    this.lastVoice = 'host';
  }

  /** A model's words, which have passed the guard. */
  write(text: string): void {
    const begins = this.lastVoice !== 'model';
    if (begins && !text.trim()) return;
    this.append(begins ? text.trimStart() : text, begins);
    this.lastVoice = 'model';
  }

  addStep(step: Step): void {
    this.steps.push(step);
    this.lastVoice = undefined;
    this.audience.send({ event: 'step', data: step });
  }

  addCard(card: Card, reference?: PrivateReference): void {
    this.cards.push({ card, reference });
    this.audience.send({ event: 'card', data: card });
  }

  /** A button's outcome is shown on its action, so only what is said after it belongs in the record. */
  recordFromHere(): void {
    this.recordFrom = this.reply.length;
  }

  toTurn(): Turn {
    return {
      conversationId: this.conversationId,
      reply: this.reply,
      via: this.via,
      steps: this.steps,
      cards: this.cards.map(({ card }) => card),
      actions: this.actions.filter(({ status }) => status !== 'done').map(toAction),
      receipts: this.actions.flatMap((action) => receiptOf(action) ?? []),
      suggestions: this.suggestions,
      usage: this.usage,
    };
  }

  toRecord(): TurnRecord {
    return {
      reply: this.reply.slice(this.recordFrom).trim(),
      asks: this.asks,
      via: this.via,
      steps: this.steps.map(({ data: _data, ...step }) => step),
      cards: this.cards.map(({ card, reference }) => (reference ? { private: reference } : card)),
      suggestions: this.suggestions,
      rounds: this.rounds.filter((calls) => calls.length > 0),
    };
  }

  private append(words: string, asParagraph: boolean): void {
    const text = asParagraph && this.reply ? `\n\n${words}` : words;
    this.reply += text;
    this.audience.send({ event: 'text', data: { text } });
  }
}
