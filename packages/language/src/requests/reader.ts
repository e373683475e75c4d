import type { Arguments, ToolInfo } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { ChoiceFinder } from '../arguments/choices.js';
import { Colleagues } from '../arguments/names.js';
import { analyse } from '../arguments/utterance.js';
import type { Understanding } from '../intents/understanding.js';
import { clausesOf, languageOf } from './clauses.js';
import { withConcern } from './concern.js';
import type { Context } from './context.js';
import { toolsAbout, withRealTimes } from './focus.js';
import { readDictated } from './follow-up.js';
import { readMessage } from './message.js';
import { nearestOf, readDictation, wantsChange } from './new-request.js';
import { readOtherChoice } from './other-choice.js';
import { plainText } from './plain-text.js';
import { NOTHING, type Reading, type RecordWish, type Situation } from './reading.js';
import { type Listed, newTimesOf, rowsMeant } from './record-choice.js';
import { readStatement } from './statement.js';
import { THRESHOLDS, Verdict } from './verdict.js';

/** Beyond these a message is prose or a paste, which no example resembles. */
const LONGEST_REQUEST = 500;
const MOST_CLAUSES = 12;
const NOBODY = new Colleagues();

/** Of a long message, the opening and the close are where a request would stand. */
function shortened(message: string): string {
  const half = LONGEST_REQUEST / 2;
  return message.length > LONGEST_REQUEST ? `${message.slice(0, half)}\n${message.slice(-half)}` : message;
}

function remembering<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  const known = new Map<string, Answer>();
  return (text) => {
    const answer = known.get(text) ?? compute(text);
    known.set(text, answer);
    return answer;
  };
}

/** Reads messages without a language model, for one person's tools. */
export class Reader {
  private readonly tools: Map<string, ToolInfo>;
  private readonly choices: ChoiceFinder;

  constructor(
    tools: ToolInfo[],
    private readonly understanding: Understanding,
  ) {
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    this.choices = new ChoiceFinder(tools);
  }

  /** A message as it was sent, which may tell of a concern. */
  async read(message: string, situation: Situation): Promise<Reading> {
    const context = this.contextOf(message, situation);
    return withConcern(message, await this.requestIn(message, context), context);
  }

  /** Only what a text asks for. */
  readRequest(text: string, situation: Situation): Promise<Reading> {
    return this.requestIn(text, this.contextOf(text, situation));
  }

  private async requestIn(message: string, context: Context): Promise<Reading> {
    const text = shortened(message);
    const clauses = clausesOf(text);
    if (clauses.length === 0) return NOTHING;
    // "No, send it to IT" looks like a lead and a text, but only changes what waits.
    const redirected = await readOtherChoice(message, context);
    if (redirected) return redirected;
    const dictated = (await readDictation(message, context)) ?? (await readStatement(text, context));
    if (dictated) return dictated;
    if (text === message && clauses.length <= MOST_CLAUSES) return readMessage(text, context);

    const ends = await Promise.all(
      [clauses[0], clauses.at(-1)].map((each) => context.judge(text.slice(each?.start, each?.end))),
    );
    const nearest = nearestOf('', await context.judge(text), context);
    return (
      (await readDictated(message, context)) ?? { ...NOTHING, nearest, asksForChange: ends.some(wantsChange) }
    );
  }

  /** The tools that fit a text, the likeliest first. Each clause's best tool ranks high. */
  async rank(message: string): Promise<{ tool: ToolInfo; chance: number }[]> {
    const text = shortened(message);
    const context = this.contextOf(text, { now: Temporal.Now.zonedDateTimeISO() });
    const clauses = clausesOf(text).slice(0, MOST_CLAUSES);
    const whole = await context.judge(text);
    const parts =
      clauses.length > 1
        ? await Promise.all(clauses.map(({ start, end }) => context.judge(text.slice(start, end))))
        : [];
    const all = [...whole.tools, ...parts.flatMap(({ chosen }) => chosen ?? [])].sort(
      (a, b) => b.chance - a.chance,
    );
    // Of words that no example has, a small chance is only the share that every intent gets.
    const { words, lexicon } = context.analyse(text);
    const least = words.some((word) => lexicon.isWord(word.text)) ? 0 : THRESHOLDS.unrelated;
    return all.filter(
      ({ tool, chance }, index) => chance >= least && all.findIndex((other) => other.tool === tool) === index,
    );
  }

  /** The rows of a list that a wish means, each with the arguments that its new time gives on that record. */
  choose<Item extends Listed>(
    tool: ToolInfo,
    wish: RecordWish,
    rows: Item[],
    situation: Situation,
  ): (Item & { changes: Arguments })[] {
    const which = this.contextOf(wish.which, situation).analyse(wish.which);
    const meant = rowsMeant(rows, which, tool, situation.now, wish.within);
    const placed = wish.place === undefined ? meant : meant.slice(wish.place).slice(0, 1);
    return placed.map((row) => ({ ...row, changes: newTimesOf(row, tool, wish, situation.now) ?? {} }));
  }

  private contextOf(message: string, { now, focus: shown = [], colleagues = NOBODY }: Situation): Context {
    const focus = shown.map((calls) => calls.map((call) => withRealTimes(call, now.timeZoneId)));
    const { tools, choices, understanding } = this;
    const setting = {
      language: languageOf(shortened(message)),
      lexicon: understanding.lexicon,
      choices,
      colleagues,
    };
    const lastWrites = focus.find((calls) => calls.some(({ tool }) => tool.writes)) ?? [];
    const favoured = new Set(
      toolsAbout([...(focus[0] ?? []), ...lastWrites], [...tools.values()]).map(({ name }) => name),
    );
    const analysed = remembering((text) => analyse(shortened(text), setting));
    const judge = remembering(
      async (text) =>
        new Verdict(
          await understanding.guess(plainText(analysed(text), favoured).replace(/\s+/g, ' ').trim()),
          tools,
          favoured,
          analysed(text).names.some(({ isKnown, isAskedAbout }) => isKnown || isAskedAbout),
        ),
    );
    return { now, focus, tools, analyse: analysed, judge };
  }
}
