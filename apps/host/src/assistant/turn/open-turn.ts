import { randomUUID } from 'node:crypto';
import type { Caller, Card, FollowUp, Step, Turn } from '@atrium/contracts';
import { isAccepted, isOpen, outcomeOf, receiptOf, type StoredAction, toAction } from '../actions/action.js';
import { type Notice, Reply } from './reply.js';
import type { PrivateReference, RecordedCall, TurnRecord } from './turn-record.js';
import type { TurnStream } from './turn-stream.js';

/** A turn while it is being answered. What is added to it goes to the person at once. */
export class OpenTurn {
  readonly turnId: string;
  readonly startedAt = performance.now();
  readonly reply: Reply;
  readonly steps: Step[] = [];

  /** The path that has answered last. */
  path: Turn['via'] = 'quick';
  usage: Turn['usage'];
  /** What the question about its proposals begins with. */
  preface: Notice | undefined;
  /** The model has more to do once its proposals are done. */
  continues = false;
  /** Its message asked for nothing, so it was not left unanswered. */
  isSmallTalk = false;
  /** Its suggestions are what the message may have meant. */
  asksWhich = false;
  private isMarkedConfidential = false;
  private readonly suggestions: FollowUp[] = [];
  private readonly rounds: RecordedCall[][] = [];
  private readonly shown = new Map<string, StoredAction>();
  private readonly cards: { card: Card; reference?: PrivateReference }[] = [];

  constructor(
    readonly conversationId: string,
    readonly caller: Caller,
    readonly stream: TurnStream,
  ) {
    this.turnId = stream.turnId ?? randomUUID();
    this.reply = new Reply(caller.locale, (text) => stream.send({ event: 'text', data: { text } }));
    stream.open(conversationId);
  }

  /** A model's words count even if it then failed, since channels show the outcome beside them. */
  get via(): Turn['via'] {
    return this.reply.words ? 'model' : this.path;
  }

  get actions(): StoredAction[] {
    return [...this.shown.values()];
  }

  /** The proposals that it shows, which are one plan. */
  get plan(): StoredAction[] {
    return this.actions.filter(isOpen);
  }

  /** Its message told of a concern, or it used or shows a confidential tool. */
  get isConfidential(): boolean {
    return this.isMarkedConfidential || this.actions.some(({ confidential }) => confidential);
  }

  get calls(): RecordedCall[] {
    return this.rounds.flat();
  }

  markConfidential(): void {
    this.isMarkedConfidential = true;
  }

  /** An action that it shows already keeps its place. */
  addActions(actions: StoredAction[]): void {
    for (const action of actions) this.shown.set(action.id, action);
  }

  showAgain(actions: StoredAction[], preface: Notice): void {
    this.addActions(actions);
    this.preface = preface;
  }

  suggest(...buttons: FollowUp[]): void {
    this.suggestions.push(...buttons);
  }

  /** The calls that are added from now on were asked for together. */
  beginRound(): void {
    this.rounds.push([]);
  }

  addCall(call: RecordedCall): void {
    this.rounds.at(-1)?.push(call);
  }

  addStep(step: Step): void {
    this.steps.push(step);
    this.stream.send({ event: 'step', data: step });
  }

  addCard(card: Card, reference?: PrivateReference): void {
    this.cards.push({ card, reference });
    this.stream.send({ event: 'card', data: card });
  }

  toTurn(): Turn {
    const { actions } = this;
    return {
      conversationId: this.conversationId,
      reply: this.reply.text,
      via: this.via,
      outcome: outcomeOf(actions),
      steps: this.steps,
      cards: this.cards.map(({ card }) => card),
      actions: actions.filter(({ status }) => status !== 'done').map(toAction),
      receipts: actions.flatMap((action) => receiptOf(action) ?? []),
      suggestions: this.suggestions,
      usage: this.usage,
    };
  }

  toRecord(): TurnRecord {
    return {
      reply: this.reply.recorded,
      asks: this.reply.asks,
      words: this.reply.words.trim(),
      accepted: this.actions.filter(isAccepted).map(({ id }) => id),
      continues: this.continues,
      confidential: this.isConfidential,
      via: this.via,
      steps: this.steps.map(({ data: _data, ...step }) => step),
      cards: this.cards.map(({ card, reference }) => (reference ? { private: reference } : card)),
      suggestions: this.suggestions,
      asksWhich: this.asksWhich,
      rounds: this.rounds.filter((calls) => calls.length > 0),
    };
  }
}
