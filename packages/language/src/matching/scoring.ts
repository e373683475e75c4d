import { hasHan, overlaps } from '../text/fold.js';
import { list } from '../text/patterns.js';
import { Classifier } from './classifier.js';
import { isMinor } from './common-words.js';
import { recordFieldOf } from './fields.js';
import { isAboutOneself } from './mood.js';
import { findPerson, type Person } from './people.js';
import { isOtherSubject } from './thesaurus.js';
import {
  type Example,
  isChoice,
  type Profile,
  type Request,
  termsOf,
  type Vocabulary,
} from './vocabulary.js';
import { hasConcept, isCharacter, type Word } from './words.js';

export interface Score {
  profile: Profile;
  /** From 0 to 1. */
  value: number;
  /** The example that the request is most like. */
  example: Example;
}

export const TUNING = {
  grammar: 0.3,
  verb: 0.7,
  show: 0.3,
  value: 0.45,
  character: 0.6,
  unknown: 0.9,
  detail: 0.4,
  elsewhere: 0.8,
  related: 0.5,
  incidental: 0.55,
  spread: 0.5,
  explained: 0.55,
  said: 0.3,
  chance: 0.12,
  otherSubject: 2.5,
  impersonal: 1.6,
  company: 0.1,
  name: 0.2,
  core: 0.1,
  subject: 1.5,
  unordered: 0.85,
  second: 0.15,
  decay: 0.7,
  modifier: 1.5,
  foreign: 0.85,
  number: 0.15,

  own: 0.5,
  question: 0.6,

  onlyChoices: 0.9,
  familiar: 0.2,
};
/** A likeness from which two words count as the same word. */
export const SAME_WORD = 0.7;

/** Said of nobody, these ask about the calendar: "how many days are in May?" */
const UNITS = new Set(list('day, days, hour, hours, time, dni, dzien, godzin, godzina, 天'));

/** What follows is a reason, as in "my payslip for the bank". */
const PURPOSE = new Set(list('for, because, do, dla, bo, 去'));

const COMPANY = new Set(list('with, z, ze'));

/** These say nothing of a subject: in "the status of my parcel" the parcel is it. */
function isGeneral({ senses }: Word): boolean {
  return senses.some((sense) =>
    ['status', 'history', 'upcoming', 'latest', 'remaining', 'total', 'booking'].includes(sense),
  );
}

interface Terms {
  has(term: string): boolean;
}

/** How well the word matches any of the terms. */
export function likeness({ forms }: Word, terms: Terms): number {
  let best = 0;
  for (const [term, strength] of forms) if (strength > best && terms.has(term)) best = strength;
  return best;
}

/** In how many of the tool's examples the word occurs. */
export function frequency({ forms }: Word, { terms }: Profile): number {
  let most = 0;
  for (const [term, strength] of forms)
    if (strength >= SAME_WORD) most = Math.max(most, terms.get(term) ?? 0);
  return most;
}

/**
 * Scores a request against each tool's nearest examples, by two shares: how much of the request the
 * tool explains, and how much of the example the request says. Words weigh more the fewer tools use them.
 */
export class Scorer {
  private readonly exampleWeights = new Map<Example, number[]>();

  private readonly classifier: Classifier;

  constructor(private readonly vocabulary: Vocabulary) {
    this.classifier = new Classifier(vocabulary.profiles);
  }

  /** The tools that share a telling word with the request, the best first. */
  rank(request: Request): Score[] {
    const terms = termsOf(request.words);
    const isName = ({ start, senses }: Word): boolean =>
      senses.length === 0 && start > 0 && /\p{Lu}/u.test(request.text.charAt(start));
    const person = findPerson(request, (word) => this.isUnknown(word) || (isName(word) && !isChoice(word)));
    const isPersonal = hasConcept(request, 'self', 'own', 'want');
    const telling = request.words.filter(
      (word) => this.isTelling(word) && (isPersonal || !UNITS.has(word.text)),
    );
    const owner = person?.owns || hasConcept(request, 'decide') ? person : undefined;
    const chances = this.classifier.chances(request);
    const likeliest = Math.max(...chances.values());
    return this.vocabulary.profiles
      .filter((profile) => telling.some((word) => likeness(word, profile.terms) >= SAME_WORD))
      .flatMap((profile) => this.score(request, terms, profile, owner) ?? [])
      .map((score) => ({
        ...score,
        value: score.value * ((chances.get(score.profile) ?? 0) / likeliest) ** TUNING.chance,
      }))
      .sort((a, b) => b.value - a.value);
  }

  isUnknown(word: Word): boolean {
    return word.role === 'content' && this.spreadOf(word) === 0;
  }

  private isTelling({ role, text, concept, senses }: Word): boolean {
    return (
      role === 'content' ||
      senses.length > 0 ||
      text === '#money' ||
      concept === 'reserve' ||
      concept === 'send'
    );
  }

  /** A choice is only a value: "lunch" alone does not ask for the tool that has it as a category, nor "flight" for one whose example pays for it. */
  private isAnchored({ words, values }: Request, profile: Profile): boolean {
    const hasMoney = values.money.length > 0;
    return words.some(
      (word) =>
        this.isTelling(word) &&
        !isChoice(word) &&
        (hasMoney || !word.senses.some(isOtherSubject)) &&
        likeness(word, profile.terms) >= SAME_WORD &&
        (word.role !== 'verb' || frequency(word, profile) > 2),
    );
  }

  /** Made wholly of the tool's words, one of which no other tool uses. Such a request need not follow one example. */
  private isFamiliar({ words }: Request, profile: Profile, weights: number[]): boolean {
    const content = words.filter(({ role }, index) => role === 'content' && weights[index]);
    return (
      content.every((word) => likeness(word, profile.terms) >= SAME_WORD) &&
      content.some((word) => !isChoice(word) && this.spreadOf(word) === 1)
    );
  }

  private spreadOf({ forms }: Word): number {
    let tools = 0;
    for (const [term, strength] of forms)
      if (strength >= SAME_WORD) tools = Math.max(tools, this.vocabulary.toolsUsing(term));
    return tools;
  }

  private weightOf(word: Word): number {
    const { role, text, concept } = word;
    if (isMinor(word)) return 0;
    const rarity =
      1 -
      (TUNING.spread * Math.log(Math.max(1, this.spreadOf(word)))) /
        Math.log(this.vocabulary.profiles.length + 1);
    if (role === 'content') return rarity * (isCharacter(word) ? TUNING.character : 1);
    if (role === 'value')
      return rarity * (text === '#money' ? 1 : text === '#number' ? TUNING.number : TUNING.value);
    if (role === 'verb')
      return rarity * (concept === 'show' || concept === 'get' ? TUNING.show : TUNING.verb);
    if (concept === 'own') return rarity * TUNING.own;
    return rarity * (concept === 'howMany' || concept === 'when' ? TUNING.question : TUNING.grammar);
  }

  /**
   * A strange word before the tool's own words probably changes their meaning ("a hotel room"), while
   * one after them is probably a detail ("a room near reception"), as is any that a free text could take.
   */
  private weightsFor(request: Request, profile: Profile): number[] {
    const { words } = request;
    const isOwn = (word: Word): boolean =>
      this.isTelling(word) && word.role !== 'verb' && likeness(word, profile.terms) >= SAME_WORD;
    const firstOwn = words.findIndex(isOwn);
    const isPersonal = isAboutOneself(request);
    const isOrder = words.find((word) => !isMinor(word))?.concept === 'reserve';
    let details = 0;
    return words.map((word, index) => {
      const weight = this.weightOf(word);
      if (word.role !== 'content' || likeness(word, profile.terms) >= SAME_WORD) return weight;
      const [before, next] = [words[index - 1], words[index + 1]];
      const modifies = next?.role === 'content' && isOwn(next) && !hasHan(word.text);
      const leads = firstOwn < 0 ? [] : words.slice(Math.max(firstOwn, index - 3), index);
      // In "book room Market Square", what follows the tool's own word is a name, whatever else it may mean.
      if (isOrder && before?.role === 'content' && isOwn(before) && !hasHan(word.text))
        return weight * TUNING.name;
      if (word.senses.some(isOtherSubject) && !leads.some(({ text }) => PURPOSE.has(text)))
        return weight * TUNING.otherSubject * (modifies ? 2 : 1);
      if (modifies) return weight * TUNING.modifier * (isChoice(word) ? 2 : 1);
      if (!this.isUnknown(word)) return weight;
      if (leads.length > 0 && COMPANY.has(before?.text ?? '')) return weight * TUNING.company;
      // "A reservation at Mario's" names a place, and nothing that the tool has.
      const isVenue = before?.text === 'at' || (before?.text === 'the' && words[index - 2]?.text === 'at');
      if (isVenue && words.filter(isOwn).every(isGeneral)) return weight * TUNING.otherSubject;
      if (!isPersonal) return weight * (isCharacter(word) ? 1 : TUNING.impersonal);
      const isSubject =
        before?.concept === 'own' &&
        words.slice(0, index).every((other) => !isOwn(other) || isGeneral(other));
      if (isSubject) return weight * TUNING.subject;
      if (firstOwn < 0 || index < firstOwn) return weight * TUNING.unknown;
      details += 1;
      return weight * TUNING.detail * TUNING.decay ** (details - 1);
    });
  }

  /** A word that only one example uses is probably incidental to it. */
  private weightsOf(example: Example, profile: Profile): number[] {
    const weights =
      this.exampleWeights.get(example) ??
      example.request.words.map((word) => {
        const typical = Math.min(1, (frequency(word, profile) - 1) / 2);
        return this.weightOf(word) * (TUNING.incidental + (1 - TUNING.incidental) * Math.max(0, typical));
      });
    this.exampleWeights.set(example, weights);
    return weights;
  }

  private score(request: Request, terms: Set<string>, profile: Profile, owner?: Person): Score | undefined {
    // Whose records are meant says nothing about which.
    const weights = this.weightsFor(request, profile).map((weight, index) =>
      owner?.name && request.words[index] && overlaps(owner, request.words[index]) ? 0 : weight,
    );
    const elsewhere = request.words.map((word) =>
      Math.max(
        TUNING.elsewhere * likeness(word, profile.terms),
        TUNING.related * likeness(word, profile.related),
      ),
    );
    const support =
      (this.isAnchored(request, profile) ? 1 : TUNING.onlyChoices) *
      (1 - TUNING.core * lackedCore(terms, profile)) *
      (recordFieldOf(profile.tool) && !hasConcept(request, 'undo', 'alter', 'decide', 'not')
        ? TUNING.unordered
        : 1);
    const floor = this.isFamiliar(request, profile, weights) ? TUNING.familiar : 0;
    const [best, second] = profile.examples
      .map((example) => {
        const explained = share(
          weights,
          request.words.map((word, index) => Math.max(likeness(word, example.terms), elsewhere[index] ?? 0)),
        );
        const said = share(
          this.weightsOf(example, profile),
          example.request.words.map((word) => likeness(word, terms)),
        );
        const language = example.request.language === request.language ? 1 : TUNING.foreign;
        return {
          profile,
          example,
          value:
            support * language * explained ** TUNING.explained * (floor + (1 - floor) * said) ** TUNING.said,
        };
      })
      .sort((a, b) => b.value - a.value);
    return best && { ...best, value: best.value - TUNING.second * (best.value - (second ?? best).value) };
  }
}

/** How much of what the tool's examples usually say the request does not. */
function lackedCore(terms: Set<string>, { core }: Profile): number {
  return share(
    core.map(([, usual]) => usual ** 2),
    core.map(([term]) => Number(!terms.has(term))),
  );
}

function share(weights: number[], likenesses: number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total === 0
    ? 0
    : weights.reduce((sum, weight, index) => sum + weight * (likenesses[index] ?? 0), 0) / total;
}
