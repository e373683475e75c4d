import type { Arguments, ToolInfo } from '@atrium/contracts';
import { blank, fold } from '../text/fold.js';
import { detectLocale } from '../text/locale.js';
import { leansPolish } from '../dates/tokenize.js';
import { readAnswer } from './answer.js';
import { extract, missingFrom } from './arguments.js';
import { splitClauses } from './clauses.js';
import {
  cutAfterChoice,
  type Dictation,
  fieldOfText,
  markedCuts,
  subjectCuts,
  unquoted,
} from './dictation.js';
import { applyFollowUp, withoutComments } from './follow-up.js';
import { Interpreter, LIMITS, type Understanding, type Verdict } from './interpreter.js';
import { surplusIn } from './mood.js';
import type { Match, Reading, RecordWish, Situation } from './reading.js';
import { type Row, rowsMeant } from './record-choice.js';
import { groupParts, joinRanges, type Part, splitRunOn } from './request-parts.js';
import { retime, retimeRecord } from './retime.js';
import { isOtherSubject } from './thesaurus.js';
import { timeSlotsOf } from './time-arguments.js';
import { type Profile, Vocabulary } from './vocabulary.js';

/** Beyond these a message is prose or a paste, which no example resembles. */
const LONGEST_REQUEST = 500;
const MOST_CLAUSES = 12;
const LONGEST_FOLLOW_UP = 160;
const MOST_NEAREST = 3;

/** In "Monday and Wednesday at 3", what the first call lacks stands after the second. */
function completedBy({ match, request }: Understanding, echo: Match, { now }: Situation): Match {
  const { tool } = match;
  if (match.record) return match;
  const [slot] = timeSlotsOf(tool);
  const shared = (slot && retime(tool, slot, echo.arguments, [], request.values.times, now)) ?? {};
  const lacking = Object.entries(shared).filter(([name]) =>
    match.missing.includes(tool.fields[name]?.endOf ?? name),
  );
  const given = { ...Object.fromEntries(lacking), ...match.arguments };
  return { tool, arguments: given, missing: missingFrom(tool, given) };
}

/** In "take next week off and free my rooms", the rooms are that week's. */
function withDaysOfOthers(match: Match, _index: number, matches: Match[]): Match {
  const [within] = matches.flatMap(({ tool, arguments: given }): [string, string][] => {
    const [slot] = timeSlotsOf(tool);
    const [first, last] = [given[slot?.start ?? ''], given[slot?.end ?? '']];
    const isAhead = slot?.kind === 'date' && slot.direction === 'future';
    return isAhead && typeof first === 'string' && typeof last === 'string' ? [[first, last]] : [];
  });
  return match.record?.all && within ? { ...match, record: { ...match.record, within } } : match;
}

function nearestOf(verdicts: Verdict[]): ToolInfo[] {
  const scores = verdicts.flatMap(({ ranked }) => ranked).filter(({ value }) => value >= LIMITS.plausible);
  return [...new Set(scores.sort((a, b) => b.value - a.value).map(({ profile }) => profile.tool))].slice(
    0,
    MOST_NEAREST,
  );
}

/** Reads requests without a model, knowing only what the tools declare. Build one for each tool list. */
export class Matcher {
  private readonly vocabulary: Vocabulary;
  private readonly interpreter: Interpreter;

  constructor(tools: ToolInfo[]) {
    this.vocabulary = new Vocabulary(
      tools.filter(({ examples }) => Object.values(examples).flat().length > 0),
    );
    this.interpreter = new Interpreter(this.vocabulary);
  }

  read(message: string, situation: Situation): Reading {
    const marked = markedCuts(message);
    const dictated = this.readCut(marked, 'message', situation);
    if (dictated) return dictated;
    const whole = this.readWhole(message, situation);
    const [first] = whole.matches;
    // What another tool answers is not second-guessed.
    if (first && !fieldOfText(first.tool, 'message')) return whole;
    const profile = first && whole.matches.length === 1 && this.profileOf(first.tool);
    if (profile && marked[0]) return this.withText(profile, marked[0], whole, situation);
    if (message.length > LONGEST_REQUEST || !this.takes('message', 'question')) return whole;
    const request = this.vocabulary.read(message, this.isPolish(message));
    const subjects = subjectCuts(message).map(({ lead }) => ({ lead, text: message.trim() }));
    return (
      this.readCut(cutAfterChoice(message, request), 'message', situation) ??
      (first ? undefined : this.readCut(subjects, 'question', situation)) ??
      whole
    );
  }

  /** Only the whole message showed which tool is meant, but a date in its text is still no argument. */
  private withText(profile: Profile, { lead, text }: Dictation, whole: Reading, { now }: Situation): Reading {
    const { tool } = profile;
    const stated = extract(
      this.vocabulary.read(lead, this.isPolish(lead)),
      profile,
      undefined,
      now,
    ).arguments;
    const given = { ...stated, [fieldOfText(tool, 'message') ?? '']: text };
    return {
      ...whole,
      matches: [{ tool, arguments: given, missing: missingFrom(tool, given) }],
      unmatched: [],
      confident: false,
    };
  }

  private takes(...kinds: ('message' | 'question')[]): boolean {
    return this.vocabulary.profiles.some(({ tool }) => kinds.some((kind) => fieldOfText(tool, kind)));
  }

  /** By the first cut whose lead asks for one tool that takes such a text. No word of the text is read. */
  private readCut(
    cuts: Dictation[],
    kind: 'message' | 'question',
    situation: Situation,
  ): Reading | undefined {
    for (const { lead, text } of this.takes(kind) ? cuts : []) {
      const reading = this.readWhole(lead, situation);
      const [match, another] = reading.matches;
      const field = match && !another && fieldOfText(match.tool, kind);
      if (!field) continue;
      const given = { ...match.arguments, [field]: text };
      const matches = [{ ...match, arguments: given, missing: missingFrom(match.tool, given) }];
      return { ...reading, matches, confident: false };
    }
    return undefined;
  }

  private readWhole(message: string, situation: Situation): Reading {
    const isLong = message.length > LONGEST_REQUEST;
    // Of a long message, the opening and the close are where a request would stand.
    const text = isLong
      ? `${message.slice(0, LONGEST_REQUEST / 2)}\n${message.slice(-LONGEST_REQUEST / 2)}`
      : message;
    const polish = this.isPolish(text);
    const judge = (part: string): Verdict => this.interpreter.judge(this.vocabulary.read(part, polish));
    const spans = splitClauses(text, polish);
    const clauses = (
      spans.length > MOST_CLAUSES
        ? [...spans.slice(0, MOST_CLAUSES / 2), ...spans.slice(-MOST_CLAUSES / 2)]
        : spans
    ).map((clause) => ({ ...clause, verdict: judge(text.slice(clause.start, clause.end)) }));
    const verdicts = clauses.map(({ verdict }) => verdict);
    const allowed = verdicts.filter(({ forbidden }) => !forbidden);
    const retracted =
      verdicts.length > 1 &&
      readAnswer(verdicts.at(-1)?.request.text.replace(/^\s*actually/i, '') ?? '') === 'no';
    const nothing = {
      matches: [],
      unmatched: [],
      confident: false,
      asksForChange: allowed.some(({ asksForChange }) => asksForChange),
      nearest: nearestOf(allowed),
    };
    if (isLong || spans.length > MOST_CLAUSES || retracted) return nothing;

    const permitted = blank(
      text,
      clauses.filter(({ verdict }) => verdict.forbidden),
    );
    const parts = joinRanges(groupParts(clauses.flatMap((clause) => splitRunOn(clause, judge))), situation);
    const understood: (Understanding | undefined)[] = [];
    for (const part of parts)
      understood.push(
        this.understand(part, permitted.slice(part.start, part.end), understood.at(-1), judge, situation),
      );
    const matches = understood.flatMap((each, index) => {
      const echo = parts[index + 1]?.echoes && understood[index + 1];
      return each ? [echo ? completedBy(each, echo.match, situation) : each.match] : [];
    });
    const repeats = matches.some(({ tool, arguments: given }) =>
      Object.keys(given).some((name) => tool.fields[name]?.kind === 'recurrence'),
    );
    const adds = matches.some(({ tool, record }) => tool.writes && !record);
    const surplus = adds ? surplusIn(fold(permitted), repeats) : undefined;
    const left = [...parts.filter((_, index) => !understood[index]), ...(surplus ? [surplus] : [])];
    return {
      ...nothing,
      matches: matches.map(withDaysOfOthers),
      unmatched: matches.length === 0 ? [] : left.map(({ start, end }) => text.slice(start, end).trim()),
      confident:
        parts.length === 1 &&
        left.length === 0 &&
        allowed.length === verdicts.length &&
        (understood[0]?.confident ?? false),
      asksForChange: nothing.asksForChange || matches.some(({ tool }) => tool.writes),
    };
  }

  /** The tools that share words with the message, the likeliest first. Each clause's best tool ranks high. */
  rank(message: string): ToolInfo[] {
    const text = message.slice(0, LONGEST_REQUEST);
    const polish = this.isPolish(text);
    const clauses = splitClauses(text, polish).map(({ start, end }) => text.slice(start, end));
    const scores = [text, ...(clauses.length > 1 ? clauses.slice(0, MOST_CLAUSES) : [])].flatMap((part) =>
      this.interpreter.scorer.rank(this.vocabulary.read(part, polish)),
    );
    return [...new Set(scores.sort((a, b) => b.value - a.value).map(({ profile }) => profile.tool))];
  }

  /**
   * The complete new arguments after a short follow-up that only supplies or changes some; undefined for any
   * other text. `earlier` holds the person's previous messages about this call, the oldest first: a day that
   * no argument could hold yet is found there. So "tomorrow" may return the arguments unchanged.
   */
  fill(
    tool: ToolInfo,
    given: Arguments,
    text: string,
    { now }: Situation,
    earlier: string | string[] = [],
  ): Arguments | undefined {
    const profile = this.profileOf(tool);
    if (!profile || readAnswer(text)) return undefined;
    const field = fieldOfText(tool, 'message');
    const awaitsText = field && missingFrom(tool, given).includes(field);
    const dictated =
      awaitsText && !this.readWhole(text, { now }).confident
        ? { ...given, [field]: unquoted(text) }
        : undefined;
    if (text.length > LONGEST_FOLLOW_UP) return dictated;
    const request = this.vocabulary.read(withoutComments(text), this.isPolish(text));
    const messages = [earlier].flat().filter(({ length }) => length <= LONGEST_REQUEST);
    return applyFollowUp({ profile, given, request, earlier: messages, now }, this.interpreter) ?? dictated;
  }

  /** The rows of a list that a wish means, each with the arguments that its new time gives on that record. */
  choose<Item extends Row>(
    tool: ToolInfo,
    wish: RecordWish,
    rows: Item[],
    { now }: Situation,
  ): (Item & { changes: Arguments })[] {
    const profile = this.profileOf(tool);
    const polish = this.isPolish(wish.which);
    const meant = profile
      ? rowsMeant(rows, wish, profile, (text) => this.vocabulary.read(text, polish), now)
      : [];
    const [slot] = timeSlotsOf(tool);
    return meant.map((row) => {
      if (!slot || wish.times.length === 0) return { ...row, changes: {} };
      const held = Object.entries(row.data).filter(([name]) => name === slot.start || name === slot.end);
      return { ...row, changes: retimeRecord(tool, slot, Object.fromEntries(held), wish, now) ?? {} };
    });
  }

  private profileOf({ name }: ToolInfo): Profile | undefined {
    return this.vocabulary.profiles.find(({ tool }) => tool.name === name);
  }

  private isPolish(text: string): boolean {
    const folded = fold(text);
    const lead = this.vocabulary.polishLead(folded);
    return detectLocale(text, lead > 0 || (lead === 0 && leansPolish(folded)) ? 'pl' : 'en') === 'pl';
  }

  private understand(
    part: Part,
    text: string,
    previous: Understanding | undefined,
    judge: (text: string) => Verdict,
    situation: Situation,
  ): Understanding | undefined {
    const { head, clauses } = part;
    const whole = clauses.length > 1 || part.echoes ? judge(text) : head;
    // The details can tell more than the clause that asks: "expense my lunch, it was 12 EUR".
    const wholeTellsMore =
      !part.echoes && (whole.chosen?.value ?? 0) > Math.min(head.chosen?.value ?? 0, LIMITS.confident);
    const { chosen, lead } = wholeTellsMore ? whole : head;
    // The details can also speak against it: "book a room for us, at the Hilton".
    const strays = whole.request.words.some(
      (word) => word.senses.some(isOtherSubject) && !head.request.text.includes(word.text),
    );
    if (!chosen || (strays && !whole.chosen && !part.echoes)) return undefined;
    const understood = this.interpreter.match(whole.request, chosen, lead, situation);
    if (!part.echoes || understood?.match.record) return understood;
    if (!previous || !understood) return undefined;
    const { tool } = previous.match;
    const given = this.fill(tool, previous.match.arguments, text, situation) ?? understood.match.arguments;
    return {
      ...understood,
      match: { tool, arguments: given, missing: missingFrom(tool, given) },
      confident: false,
    };
  }
}
