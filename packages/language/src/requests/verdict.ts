import type { Arguments, ToolInfo } from '@atrium/contracts';
import type { Guess } from '../intents/understanding.js';
import { fieldOfText } from './dictation.js';
import { removes } from './focus.js';

/** The chances from which something follows. */
export const THRESHOLDS = {
  /** A wrong proposal is worse than a wrong look-up. */
  write: 0.55,
  read: 0.4,
  /** A search takes any question. */
  search: 0.85,
  /** From this chance of being about something else, no tool is taken. */
  unrelated: 0.2,
  /** A clause of its own, or a message that needs no model. */
  sure: 0.8,
  /** A request of its own, although no mark parts it from the next. */
  plain: 0.95,
  /** Worth a button. */
  plausible: 0.02,
};

/**
 * The odds of a tool that the person lacks, of a follow-up to nothing, and of small talk about a colleague. They are
 * not nil, since "approve it" is still no request for leave.
 */
const OUT_OF_REACH = 0.15;
/** The odds of a tool that the focus offers. */
const IN_FOCUS = 3;

export const FOLLOW_UPS = ['amend', 'add', 'undo', 'dismiss', 'pick'] as const;
export const TALK = ['greeting', 'thanks', 'help', 'concern', 'crisis'] as const;
export type Act =
  (typeof FOLLOW_UPS)[number] | (typeof TALK)[number] | 'forbids' | 'muses' | 'remarks' | 'other';

export interface Candidate {
  tool: ToolInfo;
  chance: number;
  /** Arguments that such a request means without saying them. */
  implied: Arguments;
}

/** What one text could mean to one person. */
export class Verdict {
  /** The likeliest first. */
  readonly tools: Candidate[];
  private readonly acts = new Map<string, number>();
  private isUndecided = false;

  /** `favoured` names the tools that the conversation is about. With none, there is nothing to follow up. */
  constructor(
    private readonly guesses: Guess[],
    private readonly own: Map<string, ToolInfo>,
    private readonly favoured: Set<string>,
    private readonly namesColleague: boolean,
  ) {
    const oddsOf = (name: string): number => {
      if (/^@(?:amend|add|pick)$/.test(name)) return favoured.size > 0 ? 1 : OUT_OF_REACH;
      if (name.startsWith('@other')) return namesColleague ? OUT_OF_REACH : 1;
      if (name.startsWith('@')) return 1;
      return own.has(name) ? (favoured.has(name) ? IN_FOCUS : 1) : OUT_OF_REACH;
    };
    const weighed = guesses.map((guess) => ({ ...guess, chance: guess.chance * oddsOf(guess.name) }));
    const total = weighed.reduce((sum, { chance }) => sum + chance, 0);
    const tools: Candidate[] = [];
    for (const [name, group] of Map.groupBy(weighed, (guess) => guess.name)) {
      const chance = group.reduce((sum, guess) => sum + guess.chance, 0) / total;
      const likeliest = group.reduce((best, guess) => (guess.chance > best.chance ? guess : best));
      const [tool, act] = [own.get(name), /^@([a-z]+)/.exec(name)?.[1]];
      const isImplied = likeliest.chance / total >= chance / 2;
      if (tool) tools.push({ tool, chance, implied: (isImplied && likeliest.implied) || {} });
      else if (act) this.acts.set(act, this.chanceOf(act as Act) + chance);
    }
    this.tools = tools.sort((a, b) => b.chance - a.chance);
  }

  chanceOf(...acts: Act[]): number {
    return acts.reduce((sum, act) => sum + (this.acts.get(act) ?? 0), 0);
  }

  /** The same chances, with no tool chosen. */
  undecided(): Verdict {
    const verdict = new Verdict(this.guesses, this.own, this.favoured, this.namesColleague);
    verdict.isUndecided = true;
    return verdict;
  }

  /** The chance of words such as "never mind" or "undo that". */
  get dismissal(): number {
    return this.chanceOf('undo', 'dismiss');
  }

  /** The chance that something is to be dropped, undone or cancelled, whatever it is. */
  get removal(): number {
    return this.tools.reduce((sum, { tool, chance }) => sum + (removes(tool) ? chance : 0), this.dismissal);
  }

  candidateFor(name: string): Candidate | undefined {
    return this.tools.find(({ tool }) => tool.name === name);
  }

  /** The tool that it means, if one stands out. */
  get chosen(): Candidate | undefined {
    const [best] = this.tools;
    if (!best || this.act || this.isUndecided) return undefined;
    // A search takes any question, so short of certainty it is tried quietly, and shown only if it finds something.
    const least = fieldOfText(best.tool, 'question')
      ? THRESHOLDS.search
      : best.tool.writes
        ? THRESHOLDS.write
        : THRESHOLDS.read;
    return best.chance >= least && this.chanceOf('other') < THRESHOLDS.unrelated ? best : undefined;
  }

  /** A search is plausible, and neither another subject nor another tool is likely. */
  get mayAskRule(): boolean {
    const [searches = [], others = []] = [true, false].map((is) =>
      this.tools.filter(({ tool }) => (fieldOfText(tool, 'question') !== undefined) === is),
    );
    return (
      (searches[0]?.chance ?? 0) >= THRESHOLDS.plausible &&
      this.chanceOf('other') < THRESHOLDS.read &&
      (others[0]?.chance ?? 0) < THRESHOLDS.sure
    );
  }

  /** What it is instead, if that is likelier than any tool. */
  get act(): Act | undefined {
    const [name, chance = 0] = [...this.acts].sort(([, a], [, b]) => b - a)[0] ?? [];
    return chance >= THRESHOLDS.read && chance > (this.tools[0]?.chance ?? 0) ? (name as Act) : undefined;
  }
}
