import { type Kind, type Particulars, particularsOf, type Stance, subjectsOf } from '@atrium/language/claims';
import { changeOf, type Evidence, type KindsIn, namesIn, recordsIn } from './evidence.js';
import type { TurnFacts } from './turn-facts.js';

/** What a clause says beside its verb. */
export interface Mention extends Particulars {
  subjects: Set<string>;
  names: string[];
  isOfBoth: boolean;
  isOfAnother: boolean;
}

/** Capitals mark no names in German. */
const GERMAN = /\b(?:der|die|das|den|ist|wurde|habe|ein|einen|für|bitte|mein\w*|ihre?|deine?)\b/i;
/** What was not chosen, or the same hour in another zone, is no part of the change. */
const ASIDE = /\(.*?\d:\d\d.*?\)|(?:instead of|rather than|, not|zamiast|statt|au lieu d|而不是).*/g;
const BOTH =
  /(?<!\p{L})(?:both|ob(?:a|ie|ydw\p{L}+)|beide[ns]?|les deux|amb[oa]s|entramb[ei]|об[ае]|обидв[аі])(?!\p{L})|两[项个件条笔]|両方/iu;
const ALSO =
  /(?<!\p{L})(?:also|too|as well|separate|another|też|także|również|auch|ebenfalls|aussi|également|también|também|anche|ook|också|även|також|также|тоже)(?!\p{L})|也|一并|另一/iu;
/** Polish and other languages change the end of a name. */
const NAME_STEM = 3;

function stemOf(name: string): string {
  return name.slice(0, Math.max(NAME_STEM, name.length - 2));
}

function hasName({ names }: Evidence, name: string): boolean {
  return names.values().some((each) => each.startsWith(stemOf(name)));
}

/** For each particular of the clause, whether the evidence has it too. Evidence with none of a sort has no say. */
function agreements(mention: Mention, evidence: Evidence[]): boolean[] {
  const compare = <Value>(
    said: Value[][],
    known: (each: Evidence) => Set<Value>,
    isOptional = false,
  ): boolean[] =>
    isOptional && evidence.every((each) => known(each).size === 0)
      ? []
      : said.map((readings) => evidence.some((each) => readings.some((reading) => known(each).has(reading))));
  return [
    ...compare(mention.times, ({ times }) => times),
    ...compare(mention.dates, ({ dates }) => dates, true),
    ...compare(mention.weekdays, ({ weekdays }) => weekdays, true),
    ...compare(mention.amounts, ({ amounts }) => amounts),
    ...mention.names.map((name) => evidence.some((each) => hasName(each, name))),
  ];
}

function isAbout({ subjects }: Mention, evidence: Evidence): boolean {
  return subjects.size === 0 || evidence.subjects.size === 0 || !subjects.isDisjointFrom(evidence.subjects);
}

function fits(mention: Mention, evidence: Evidence[]): boolean {
  return evidence.length > 0 && agreements(mention, evidence).every(Boolean);
}

/** Compares what a clause tells of with the facts of the turn. */
export class Backing {
  private readonly receipts: Evidence[];
  private readonly proposals: Evidence[];
  private readonly records: Evidence[];
  /** A change is wanted, and none was made or proposed. */
  private readonly isIdle: boolean;

  constructor(
    private readonly facts: TurnFacts,
    kindsIn: KindsIn,
  ) {
    this.receipts = facts.receipts.map((fact) => changeOf(fact, kindsIn));
    this.proposals = facts.proposals.map((fact) => changeOf(fact, kindsIn));
    this.records = facts.results.flatMap((fact) => recordsIn(fact, kindsIn));
    this.isIdle = facts.asksForChange && ![...this.receipts, ...this.proposals].some((each) => each.isRecent);
  }

  mentionIn(text: string): Mention {
    const clause = text.replace(ASIDE, '');
    return {
      ...particularsOf(clause),
      subjects: subjectsOf(clause),
      names: namesIn(clause).filter((word) => this.isName(word)),
      isOfBoth: BOTH.test(clause),
      isOfAnother: ALSO.test(clause),
    };
  }

  backs(mention: Mention, stance: Stance, kind: Kind): boolean {
    if (kind === 'implied') return !this.isIdle || this.records.some(({ kinds }) => kinds.has('approved'));
    switch (stance) {
      case 'own':
        return this.hasReceipt(mention, kind);
      case 'state':
        return (
          this.hasReceipt(mention, kind) ||
          this.isOutcome(mention, kind) ||
          this.hasRecord(mention, kind) ||
          this.wasRefused(kind)
        );
      case 'will':
        return (
          [...this.proposals, ...this.receipts].some((each) => each.isRecent && isAbout(mention, each)) ||
          (kind === 'waiting' &&
            (!this.facts.asksForChange ||
              this.hasRecord(mention, 'waiting') ||
              this.hasRecord(mention, 'approved')))
        );
      default:
        return true;
    }
  }

  private hasReceipt(mention: Mention, kind: Kind): boolean {
    const ofKind = this.receipts.filter((each) => each.kinds.has(kind) && isAbout(mention, each));
    if (mention.isOfBoth && this.receipts.length === 1 && !ofKind.some(({ isOfSeveral }) => isOfSeveral))
      return false;
    // "It is booked", said to a new request, is not about what was booked before.
    const isVague = agreements(mention, ofKind).length === 0;
    // "That is submitted too" needs a second receipt, while "your manager was told too" goes with the first.
    if (isVague && mention.isOfAnother && kind !== 'told' && this.receipts.length === 1) return false;
    return fits(
      mention,
      isVague && this.facts.asksForChange ? ofKind.filter(({ isRecent }) => isRecent) : ofKind,
    );
  }

  /** "It is now at 14:00" and "it is booked for 14:00" are both true after a booking, and after a move. */
  private isOutcome(mention: Mention, kind: Kind): boolean {
    const isPlaced = mention.times.length + mention.dates.length + mention.weekdays.length > 0;
    return isPlaced && (kind === 'now' || kind === 'made') && this.hasReceipt(mention, 'held');
  }

  private hasRecord(mention: Mention, kind: Kind): boolean {
    const onSubject = this.records.filter((each) => isAbout(mention, each));
    const ofKind = onSubject.filter(({ kinds }) => kinds.has(kind));
    const isDated = mention.dates.length + mention.weekdays.length > 0;
    if (isDated || agreements(mention, ofKind).length > 0) {
      const dated = ofKind.filter(({ dates }) => !isDated || dates.size > 0);
      // A clause may list several records, but may not take its day from one and its hour from another.
      const isList = [mention.dates, mention.amounts, mention.weekdays, mention.names].some(
        ({ length }) => length > 1,
      );
      return dated.some((each) => fits(mention, [each])) || (isList && fits(mention, dated));
    }
    // With no particulars, it is about whatever the person asked about.
    if (this.proposals.some((each) => each.isRecent && each.kinds.has(kind) && isAbout(mention, each)))
      return false;
    if (!this.facts.asksForChange || ['held', 'paid', 'rejected'].includes(kind)) return ofKind.length > 0;
    if (kind === 'now') return false;
    const request = this.mentionIn(this.facts.request);
    if (agreements(request, ofKind).length > 0) return ofKind.some((each) => fits(request, [each]));
    // "Your request was withdrawn" is no report of an old one while another still stands.
    const isOpen = ({ kinds }: Evidence): boolean => kinds.has(kind === 'cancelled' ? 'held' : 'waiting');
    return (
      kind !== 'made' && ofKind.length > 0 && !onSubject.some((each) => isOpen(each) && !each.kinds.has(kind))
    );
  }

  /** A write that a server refused was "rejected" too. */
  private wasRefused(kind: Kind): boolean {
    return (
      kind === 'rejected' && this.proposals.some(({ kinds, isRecent }) => isRecent && !kinds.has('rejected'))
    );
  }

  /** A room or a person that the facts or the request name. */
  private isName(word: string): boolean {
    const { request, receipts, proposals, results } = this.facts;
    if (
      particularsOf(word).dates.length + particularsOf(word).weekdays.length > 0 ||
      subjectsOf(word).size > 0
    )
      return false;
    if (!GERMAN.test(request) && new RegExp(`[^.!?\\s]\\s*${word}`).test(request)) return true;
    const asValue = new RegExp(
      `"(?:name|room|employee|requester|invite)":\\[?"(?:\\p{Lu}\\p{L}+ )?${word}(?: \\p{Lu}\\p{L}+)?"`,
      'u',
    );
    return [...receipts, ...proposals, ...results].some(({ data, arguments: given }) =>
      asValue.test(JSON.stringify([data, given])),
    );
  }
}
