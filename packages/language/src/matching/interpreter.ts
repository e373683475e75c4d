import { namesDay } from '../dates/parts.js';
import { hasHan } from '../text/fold.js';
import { findRhythm } from '../values/recurrence.js';
import { extract, isUsed, missingFrom, withFallbacks } from './arguments.js';
import type { Concept } from './common-words.js';
import { fieldsOfKind, recordFieldOf } from './fields.js';
import {
  asksFavour,
  asksHow,
  forbids,
  imperativeOf,
  inquires,
  ordersOf,
  reportsDone,
  supposes,
} from './mood.js';
import { findPerson, type Person } from './people.js';
import type { Match, Situation } from './reading.js';
import { matchOnRecord } from './record-wish.js';
import { frequency, likeness, SAME_WORD, type Score, Scorer } from './scoring.js';
import { timeSlotsOf } from './time-arguments.js';
import type { Profile, Request, Vocabulary } from './vocabulary.js';
import { hasConcept, type Word } from './words.js';

export const LIMITS = {
  /** The score from which a tool is taken. */
  match: 0.6,
  /** By how much it must beat the next. */
  margin: 0.008,
  confident: 0.72,
  confidentMargin: 0.06,
  /** By how much a read must beat a write when the words are an order. */
  order: 0.15,
  plausible: 0.3,
  /** From this score a write, even one that is not taken, suggests that a change is wanted. */
  change: 0.45,
};
const TYPICAL_SHARE = 0.12;
/** These verbs reverse or redirect a request, so a tool fits only if its own examples use them. */
const DECISIVE: Concept[] = ['undo', 'alter', 'decide', 'send'];

/** One clause, and the tools that it could mean. */
export interface Verdict {
  request: Request;
  /** Every tool that shares a word with it, the best first. */
  ranked: Score[];
  /** The tool that it means, if one stands out. */
  chosen?: Score;
  /** By how much that tool leads. */
  lead: number;
  forbidden: boolean;
  asksForChange: boolean;
}

export interface Understanding {
  request: Request;
  match: Match;
  /** Every word is explained, and no other tool comes close. */
  confident: boolean;
}

export function isStrangeTo({ terms }: Profile): (word: Word) => boolean {
  return (word) => likeness(word, terms) < SAME_WORD;
}

/** Decides which tool one clause means, and with which arguments. */
export class Interpreter {
  readonly scorer: Scorer;
  /** The verbs with which the examples of writes begin. */
  private readonly writeVerbs: Set<string | undefined>;

  constructor(private readonly vocabulary: Vocabulary) {
    this.scorer = new Scorer(vocabulary);
    const verbsOf = (writes: boolean): Set<string> =>
      new Set(
        vocabulary.profiles
          .filter(({ tool }) => tool.writes === writes)
          .flatMap(({ examples }) => examples.flatMap(({ request }) => imperativeOf(request) ?? [])),
      );
    this.writeVerbs = verbsOf(true).difference(verbsOf(false));
  }

  judge(request: Request): Verdict {
    const ranked = this.scorer.rank(request);
    const [forbidden, asks, orders] = [forbids(request), inquires(request), ordersOf(request)];
    const suitable = ranked.filter(
      (score) => score.value >= LIMITS.change && this.suits(score, request, asks, orders),
    );
    // Between a write and a read that fit alike, an order means the write.
    const write =
      !asks && (orders.length > 0 || asksHow(request) || asksFavour(request))
        ? suitable.find(({ profile }) => profile.tool.writes)
        : undefined;
    const [best, second] = suitable.filter(
      ({ profile, value }) => profile.tool.writes || !write || value > write.value + LIMITS.order,
    );
    const lead = (best?.value ?? 0) - (second?.value ?? 0);
    // Of two reads that fit alike, either is a better answer than none.
    const areReads = !best?.profile.tool.writes && !second?.profile.tool.writes;
    const clear = best && best.value >= LIMITS.match && (areReads || lead >= LIMITS.margin);
    // "Should I book one?" is neither an order nor a question about records.
    const muses = supposes(request) && (orders.length > 0 || ranked[0]?.profile.tool.writes);
    const chosen =
      clear && !forbidden && !muses && !this.concernsStranger(request, best.profile) ? best : undefined;
    const seemsWrite =
      ranked[0] !== undefined && ranked[0].profile.tool.writes && ranked[0].value >= LIMITS.change;
    const wantsChange = chosen?.profile.tool.writes ?? (!asks && seemsWrite && !reportsDone(request));
    return {
      request,
      ranked,
      chosen,
      lead,
      forbidden,
      asksForChange: !forbidden && (wantsChange || (!asks && orders.length > 0)),
    };
  }

  /** Undefined when a read names a time that cannot be read, since its default would answer another question. */
  match(
    request: Request,
    { profile, value }: Score,
    lead: number,
    { now }: Situation,
  ): Understanding | undefined {
    const { tool } = profile;
    const field = recordFieldOf(tool);
    if (field && tool.writes)
      return {
        request,
        match: matchOnRecord(request, profile, field, this.vocabulary, now),
        confident: false,
      };
    const person = this.personIn(request, profile);
    const extraction = extract(request, profile, person, now);
    const given = withFallbacks(tool, extraction.arguments);
    const missing = missingFrom(tool, given);
    if (extraction.timeFailed && !tool.writes && missing.length === 0) return undefined;
    const isExplained = (word: Word): boolean => {
      if (word.role === 'filler' || isUsed(word, extraction)) return true;
      if (word.role === 'value') return false;
      if (word.role === 'grammar')
        return !['why', 'compare', 'typical', 'not', 'suppose', 'who', 'qualifier'].includes(
          word.concept ?? '',
        );
      // Another tool's choice, or one that this tool has no argument for, narrows the question.
      return likeness(word, profile.terms) >= SAME_WORD || word.concept === 'show' || word.concept === 'get';
    };
    const examples = profile.examples.filter((example) => example.request.language === request.language);
    // "What's the status?" shares a word with one example of many, which is too little to be sure.
    const isTypical = (word: Word): boolean =>
      (word.role === 'content' || word.text === '#money') &&
      frequency(word, profile) >= TYPICAL_SHARE * examples.length;
    const sure =
      value >= LIMITS.confident &&
      lead >= LIMITS.confidentMargin &&
      (!person || (person.owns && isUsed(person, extraction)));
    return {
      request,
      match: { tool, arguments: given, missing },
      confident:
        sure && request.words.some(isTypical) && !asksHow(request) && request.words.every(isExplained),
    };
  }

  personIn(request: Request, profile: Profile): Person | undefined {
    const isStrange = isStrangeTo(profile);
    // Chinese has no capitals, and its names share characters with everything.
    return findPerson(
      request,
      (word) => isStrange(word) && (!hasHan(word.text) || this.scorer.isUnknown(word)),
    );
  }

  private suits({ profile, example }: Score, request: Request, asks: boolean, orders: Concept[]): boolean {
    const { tool, examples } = profile;
    const usesVerb = (concept: Concept): boolean =>
      examples.some((each) => ordersOf(each.request).includes(concept));
    if (!asks && orders.some((concept) => DECISIVE.includes(concept) && !usesVerb(concept))) return false;
    // Something that begins at an hour is not what is wanted from one date to another.
    const spansDays = request.values.times.some(
      ({ from, to }) => namesDay(from) && namesDay(to) && !from.clock && !to?.clock,
    );
    const beginsAtHour = timeSlotsOf(tool)[0]?.kind === 'dateTime' && !recordFieldOf(tool);
    if (spansDays && beginsAtHour && !findRhythm(request.folded)) return false;
    if (!tool.writes && this.writeVerbs.has(imperativeOf(request))) return false;
    if (!tool.writes)
      return (
        asks || !orders.includes('reserve') || hasConcept(request, 'own', 'find') || reportsDone(request)
      );
    // A write is taken from a question or a denial only where its own example is one.
    if (asks && !inquires(example.request)) return false;
    if (reportsDone(request) && orders.length === 0) return false;
    if (hasConcept(request, 'not') && !hasConcept(example.request, 'not')) return false;
    return ordersOf(example.request).every(
      (concept) => !DECISIVE.includes(concept) || orders.includes(concept),
    );
  }

  /** Somebody else's records must never be answered with the caller's own. */
  private concernsStranger(request: Request, profile: Profile): boolean {
    if (hasConcept(request, 'typical') && !hasConcept(request, 'own', 'self')) return true;
    if (/\bthey\b/.test(request.folded) && !/\b(?:i|me|my|we|us|our)\b/.test(request.folded)) return true;
    const person = this.personIn(request, profile);
    if (!person?.owns) return false;
    if (person.name && (fieldsOfKind(profile.tool, 'employee').length > 0 || recordFieldOf(profile.tool)))
      return false;
    const mayDescribe =
      profile.tool.writes &&
      request.words.some(
        ({ start, role }) => start < person.start && role !== 'filler' && role !== 'grammar',
      );
    return !mayDescribe;
  }
}
