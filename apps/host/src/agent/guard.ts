import type { ToolInfo } from '@atrium/contracts';
import { HOST } from '@atrium/service';
import { isPlain } from '../actions/action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { isQuestion } from '../conversations/past.js';
import { assertsOwnChange, claimsChange } from '../language/index.js';
import type { OpenTurn } from '../turns/open-turn.js';
import type { Outcome } from '../turns/turn-tools.js';
import { messages } from './messages.js';
import type { Task } from './task.js';
import { TextGate } from './text-gate.js';

/** Decides which of a model's words reach the person in one turn, and what the host says in their place. */
export class Guard {
  private gate: TextGate | undefined;
  private falseClaims = 0;
  private hasAnswered = false;

  constructor(
    private readonly turn: OpenTurn,
    private readonly task: Task,
    private readonly outcomes: readonly Outcome[],
  ) {}

  /** The model has said something that it had to take back. */
  get sawClaim(): boolean {
    return this.falseClaims > 0;
  }

  beginAnswer(): void {
    const isWary = this.task.asksForChange || this.sawClaim || this.followsReceipt;
    this.hasAnswered = false;
    this.gate = new TextGate({
      // Only a report on records that were just read may say that something "is booked".
      isClaim: this.hasRead && !isWary ? assertsOwnChange : claimsChange,
      holds: isWary || this.outcomes.some(needsHostsWords),
      release: (sentence) => this.write(sentence),
    });
  }

  hear(token: string): void {
    this.gate?.push(token);
  }

  /** True if the answer claimed a change, and the model now gets its one correction. */
  endAnswer(text: string, callsTools: boolean): boolean {
    this.gate?.end(text);
    if (callsTools) this.dropAnswer();
    const isFalse = this.gate?.claimed && !this.followsReceipt && !this.triedToWrite;
    return isFalse ? ++this.falseClaims === 1 : false;
  }

  /** For an answer that broke off, or that only led up to a call. */
  dropAnswer(): void {
    this.gate = undefined;
    this.hasAnswered = false;
  }

  /** Words the end of the turn. False if there was nothing to answer with. */
  conclude(): boolean {
    const gaveUp = this.falseClaims > 1;
    const held = gaveUp ? [] : (this.gate?.held ?? []).filter((sentence) => this.mayStand(sentence));
    const modelAnswers = this.hasAnswered || held.some((sentence) => sentence.trim());
    const forHost = modelAnswers && !this.outcomes.some(needsHostsWords) ? [] : worthSaying(this.outcomes);
    for (const { words } of forHost) this.turn.say(words);

    if ((this.task.asksForChange || this.sawClaim) && !this.triedToWrite) {
      const hasReceipts = this.task.past.actions.some(({ status }) => status === 'done');
      this.turn.say(hasReceipts ? messages.nothingChangedNow() : actionMessages.nothingChanged());
    }
    for (const sentence of held) this.write(sentence);
    if (modelAnswers && this.skippedLookUp) this.turn.say(messages.notLookedUp());
    return modelAnswers || forHost.length > 0;
  }

  /** The message asks for records that nobody has read, and the model tells of them all the same. */
  private get skippedLookUp(): boolean {
    const { matches = [], past, asksForChange } = this.task;
    if (asksForChange || this.outcomes.length > 0 || isQuestion(this.turn.toTurn().reply)) return false;
    const called = past.turns.flatMap(({ record }) => record?.rounds.flat() ?? []).map(({ tool }) => tool);
    return matches.some(({ tool }) => !isLookup(tool) && !called.includes(tool.name));
  }

  private get followsReceipt(): boolean {
    return this.task.message === undefined;
  }

  /** Such a receipt is often only a look-up that needed a yes, which the model may put into words. */
  private get followsOutsideAnswer(): boolean {
    const last = this.task.past.actions.findLast(({ status }) => status === 'done');
    return last !== undefined && isPlain(last);
  }

  private get triedToWrite(): boolean {
    return this.outcomes.some(({ tool }) => tool.writes);
  }

  private get hasRead(): boolean {
    return this.outcomes.some(showsRecords);
  }

  /** Where the host has the word, the model may still ask, but not tell what it cannot know. */
  private mayStand(sentence: string): boolean {
    const hosted = this.outcomes.filter(needsHostsWords);
    if (hosted.length === 0)
      return !this.followsReceipt || this.hasRead || this.followsOutsideAnswer || isQuestion(sentence);
    if (hosted.some(({ tool }) => tool.private) && /\d/.test(sentence)) return false;
    return isQuestion(sentence) || hosted.every(({ reply }) => reply.status === 'ok');
  }

  private write(sentence: string): void {
    this.hasAnswered ||= sentence.trim() !== '';
    this.turn.write(sentence);
  }
}

/** Writes, private results and outages are worded by the host alone. */
function needsHostsWords({ tool, reply }: Outcome): boolean {
  return tool.writes || tool.private || reply.status === 'failed';
}

function showsRecords({ tool, reply }: Outcome): boolean {
  return reply.status === 'ok' && !isLookup(tool);
}

/** Such as the time, which a model needs and the person did not ask for. */
function isLookup(tool: ToolInfo): boolean {
  return tool.server === HOST && Object.keys(tool.examples).length === 0;
}

/** Leaves out lookups, and slips that the model went on to mend. */
function worthSaying(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.filter(({ tool, reply }, index) => {
    const isSlip = reply.status === 'refused' && reply.refusal.status === 400;
    return !isLookup(tool) && !(isSlip && outcomes.slice(index + 1).some((later) => later.tool === tool));
  });
}
