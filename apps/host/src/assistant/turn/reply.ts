import type { FollowUp, Locale } from '@atrium/contracts';
import type { Reading } from '@atrium/language';
import { format, joinSentences, type Message } from '@atrium/messages';
import { quoteAnswer } from '../../servers/outside/results.js';
import type { Toolset } from '../../servers/toolset.js';
import { isOpen, outcomeOf, type StoredAction } from '../actions/action.js';
import { describeAction } from '../actions/describe-action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { type Call, isLookup, noteOn } from './call.js';
import { notices } from './notices.js';

export type Notice = keyof typeof notices;

const wordNotice = (name: Notice, values: unknown): Message => notices[name](values as never);

/** How a model's part of a turn went. */
export interface ModelEnding {
  /** Without the refusals that it went on to put right. */
  calls: Call[];
  /** A false claim of its was taken out. */
  removedClaim: boolean;
  /** What is still to be shown of the answer that held it. */
  rest?: string[];
  actions: StoredAction[];
}

/** The one place that words a reply. Others tell it what happened, and each part goes to the person at once. */
export class Reply {
  text = '';
  /** A model's own part of the text. */
  words = '';
  /** By action id, the paragraph that asks about that action. */
  readonly asks: Record<string, string> = {};
  private readonly said = new Set<string>();
  private answer: string[] = [];
  private recordFrom = 0;

  constructor(
    private readonly locale: Locale,
    private readonly send: (text: string) => void,
  ) {}

  get recorded(): string {
    return this.text.slice(this.recordFrom).trim();
  }

  /** A button's outcome is shown on its action, so only what is said after it belongs in the record. */
  recordFromHere(): void {
    this.recordFrom = this.text.length;
  }

  /** Each answer of a model is a paragraph, and does not repeat what the turn has said before it. */
  beginAnswer(): void {
    for (const sentence of this.answer) if (/\p{L}/u.test(sentence)) this.said.add(sentence.trim());
    this.answer = [];
  }

  /** One sentence of a model's, which has passed the check for false claims. */
  write(sentence: string): void {
    const begins = this.answer.length === 0;
    if (this.said.has(sentence.trim()) || (begins && !sentence.trim())) return;
    this.answer.push(sentence);
    this.words += begins && this.words ? `\n\n${sentence}` : sentence;
    this.append(begins ? sentence.trimStart() : sentence, begins);
  }

  notice<Name extends Notice>(name: Name, ...[values]: Parameters<(typeof notices)[Name]>): void {
    this.say(wordNotice(name, values));
  }

  /** Says why a wish for a change came to nothing. */
  unchanged<Name extends Notice>(name: Name, ...[values]: Parameters<(typeof notices)[Name]>): void {
    this.say(wordNotice(name, values), actionMessages.nothingChanged());
  }

  /** A server's own words on why it could not read an attachment. */
  fileProblem(text: string): void {
    this.say(text);
  }

  outages(outages: (string | Message)[]): void {
    this.say(...outages);
  }

  decline({ asksForChange, nearest }: Reading, outages: Message[], lastResorts: FollowUp[]): void {
    this.say(
      asksForChange ? actionMessages.nothingChanged() : '',
      nearest.length > 0 ? notices.unsure() : notices.notCovered(),
    );
    this.outages(outages);
    const titles = format.list(lastResorts.map(({ label }) => notices.quoted({ label })));
    if (lastResorts.length > 0) this.notice('lastResorts', { titles });
  }

  /** A result or a refusal, where no model tells of it. A proposal is left to `ask`. */
  report({ tool, reply }: Call, isUnchanged: boolean = true): void {
    if (reply.status === 'proposed') return;
    if (reply.status !== 'ok')
      this.say(noteOn(reply, this.locale), tool.writes && isUnchanged ? actionMessages.nothingChanged() : '');
    else if (tool.private) this.notice('shownPrivately', { title: tool.title });
    else this.say(tool.outside ? quoteAnswer(tool.server, reply.text) : reply.text);
  }

  /** Adds to a model's words only what they cannot be trusted to hold, or what takes their place. */
  afterModel({ calls, removedClaim, rest = [], actions }: ModelEnding): void {
    const isUnchanged = outcomeOf(actions) === 'unchanged';
    const isAsked = actions.some(isOpen);
    const isTold = (this.words + rest.join('')).trim() !== '';
    const untold = calls.filter(({ tool, reply }) => {
      if (isLookup(tool)) return false;
      if (reply.status === 'ok') return !isTold && !isAsked;
      return reply.status === 'failed' || tool.private || removedClaim || !isTold;
    });
    for (const call of untold) this.report(call, isUnchanged);
    const dropped = actions.filter(({ status }) => status === 'cancelled');
    if (!isTold && isUnchanged) this.decided(dropped);
    const isSaid = (!isTold && dropped.length > 0) || untold.some(({ tool }) => tool.writes);
    if (removedClaim && isUnchanged && !isSaid) this.say(actionMessages.nothingChanged());
    for (const sentence of rest) this.write(sentence);
  }

  /** What became of the actions that the person decided. `replaced` holds those that a newer proposal stands for. */
  decided(actions: StoredAction[], replaced: StoredAction[] = []): void {
    if (actions.length > 1 && actions.every(({ status }) => status === 'cancelled'))
      return this.notice('planDropped');
    for (const action of actions) {
      const { status, title, note } = action;
      if (status === 'waiting' || status === 'incomplete') continue;
      if (status === 'cancelled' && replaced.includes(action)) this.say(actionMessages.replaced());
      // Among several steps, "nothing was changed" could be false of the others.
      else if (actions.length > 1 && outcomeOf([action]) === 'unchanged')
        this.say(notices.notDone({ title }), note ?? (status === 'expired' ? notices.lapsed() : ''));
      else this.say(describeAction(action, this.locale));
    }
  }

  /** The question comes last, and is one for the whole plan. */
  ask(open: StoredAction[], preface: Notice | undefined, toolset: Toolset | undefined): void {
    const isPlan = open.filter(({ status }) => status === 'waiting').length > 1;
    const questionOn = (action: StoredAction): string =>
      isPlan && action.status === 'waiting'
        ? notices.plan()(this.locale)
        : describeAction(action, this.locale, toolset?.get(action.tool));
    for (const [index, [question, actions]] of [...Map.groupBy(open, questionOn)].entries()) {
      const paragraph = this.say(preface && index === 0 ? notices[preface]() : '', question);
      for (const { id } of actions) this.asks[id] = paragraph;
    }
  }

  /** The host's own words, each said once. */
  private say(...sentences: (string | Message)[]): string {
    const worded = sentences.map((each) => (typeof each === 'string' ? each : each(this.locale)));
    const paragraph = joinSentences(worded, this.locale);
    if (!paragraph) return paragraph;
    this.beginAnswer();
    if (!this.said.has(paragraph)) this.append(paragraph, true);
    this.said.add(paragraph);
    return paragraph;
  }

  private append(words: string, asParagraph: boolean): void {
    const breaks = this.text.endsWith('\n\n') ? '' : this.text.endsWith('\n') ? '\n' : '\n\n';
    const text = asParagraph && this.text ? breaks + words : words;
    this.text += text;
    this.send(text);
  }
}
