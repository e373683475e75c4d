import { type FieldKind, type Locale, LOCALES, type ToolInfo } from '@atrium/contracts';
import { LRUCache } from 'lru-cache';
import { fold, hasHan, overlaps, spanOf } from '../text/fold.js';
import { ChoiceFinder, type ChoiceMention } from './choices.js';
import { COMMON_WORDS } from './common-words.js';
import { stemsOf } from './inflection.js';
import { isChineseName } from './people.js';
import { Speller } from './spelling.js';
import { sensesAt, THESAURUS_WORDS } from './thesaurus.js';
import { analyse, type Proofreader, type Utterance, type Word } from './words.js';

/** A text with the tools' choices that it names. */
export interface Request extends Utterance {
  choices: ChoiceMention[];
}

export interface Example {
  request: Request;
  terms: Set<string>;
}

/** All that one tool has taught. */
export interface Profile {
  tool: ToolInfo;
  examples: Example[];
  /** For each term, in how many examples it occurs. */
  terms: Map<string, number>;
  /** Terms of the description and the fields' labels, which may be met in a request but do not ask for the tool. */
  related: Set<string>;
  /** The senses and kinds of word that many of its examples hold, each with the share that does. */
  core: [term: string, share: number][];
}

const TIME_TERMS: Partial<Record<FieldKind, string[]>> = {
  date: ['#day', '#week', '#weekend', '#month', '#quarter', '#year', '#length'],
  dateTime: ['#clock', '#day'],
  month: ['#month'],
  year: ['#year'],
};
const OTHER_TERMS: Partial<Record<FieldKind, string[]>> = {
  amount: ['#money', '#number'],
  headCount: ['#headCount'],
  employee: ['#employee'],
  summary: ['#quote'],
  text: ['#quote'],
  message: ['#quote'],
  question: ['#quote'],
};
const SAME_FIELD = 0.9;
const CORE_SHARE = 0.25;
const CORE_TERM = /^=|^~(?:who|when|howMany|why|all|undo|alter|decide)$/;

/** People's tool lists differ but share their examples, and reading those is most of the work. */
const analysed = new LRUCache<string, Utterance>({ max: 10_000 });

function analyseOnce(text: string, polish: boolean): Utterance {
  const key = `${polish} ${text}`;
  const utterance = analysed.get(key) ?? analyse(text, polish);
  analysed.set(key, utterance);
  return utterance;
}

/** Tools that offer the same choices under the same name share the term. */
function fieldTerm(tool: ToolInfo, field: string): string {
  return `@${field}:${tool.fields[field]?.choices?.[0]?.value ?? ''}`;
}

export function isChoice({ forms }: Word): boolean {
  return forms.keys().some((term) => term.startsWith('@'));
}

/** A name in an example stands for anybody's, so "Emma" must not become a word for the tool. */
function withoutNames(request: Request, { fields }: ToolInfo): Request {
  if (!Object.values(fields).some(({ kind }) => ['employee', 'people', 'record'].includes(kind)))
    return request;
  const { text, words } = request;
  const chinese = [...text.matchAll(/\p{Script=Han}{2}(?=的)|小\p{Script=Han}/gu)]
    .filter(([name]) => isChineseName(name))
    .map(spanOf);
  const isName = (word: Word): boolean => {
    if (word.role !== 'content' || word.senses.length > 0 || isChoice(word)) return false;
    const isCapitalised = word.start > 0 && /^\p{Lu}\p{Ll}/u.test(text.slice(word.start));
    return isCapitalised || chinese.some((span) => overlaps(span, word));
  };
  return { ...request, words: words.filter((word) => !isName(word)) };
}

export function termsOf(words: Word[]): Set<string> {
  return new Set(words.flatMap(({ forms }) => [...forms.keys()]));
}

/** What the tools declare, indexed for matching. */
export class Vocabulary implements Proofreader {
  readonly profiles: Profile[];
  private readonly choices: ChoiceFinder;
  private readonly users = new Map<string, number>();
  private readonly wordsBy = { en: new Set<string>(), zh: new Set<string>(), pl: new Set<string>() };
  private readonly spellings: Set<string>;
  private readonly speller: Speller;

  constructor(tools: ToolInfo[]) {
    this.choices = new ChoiceFinder(tools);
    this.profiles = tools.map((tool) => this.learn(tool));
    for (const { terms } of this.profiles)
      for (const term of terms.keys()) this.users.set(term, this.toolsUsing(term) + 1);
    const taught = [...this.users.keys(), ...this.choices.words];
    this.spellings = new Set(
      [
        ...taught,
        ...THESAURUS_WORDS,
        ...[...COMMON_WORDS.keys()].flatMap((phrase) => phrase.split(' ')),
      ].filter((term) => /^[a-z]+$/.test(term)),
    );
    this.speller = new Speller(
      this.spellings,
      taught.filter((term) => /^[a-z]+$/.test(term)),
    );
  }

  read(text: string, polish: boolean): Request {
    return this.withChoices(analyse(text, polish, this));
  }

  /** Positive when more of the words come from Polish examples than from English ones. */
  polishLead(folded: string): number {
    return (folded.match(/[a-z]{3,}/g) ?? []).reduce(
      (lead, word) => lead + Number(this.wordsBy.pl.has(word)) - Number(this.wordsBy.en.has(word)),
      0,
    );
  }

  toolsUsing(term: string): number {
    return this.users.get(term) ?? 0;
  }

  knows(word: string): boolean {
    return this.users.has(word);
  }

  correct(word: string): string | undefined {
    if (this.spellings.has(word) || hasHan(word) || /[\d']/.test(word)) return undefined;
    if (sensesAt([word]).length > 0) return undefined;
    const isInflected = [false, true].some((polish) =>
      stemsOf(word, polish).some((stem) => stem.length > 3 && this.users.has(`${stem}-`)),
    );
    return isInflected ? undefined : this.speller.correct(word);
  }

  /** One choice can stand in for another: "book Birch" is like "book Atlas". Examples use only their own server's. */
  private withChoices(utterance: Utterance, server?: string): Request {
    const choices = this.choices.find(utterance).filter(({ tool }) => !server || tool.server === server);
    const words = utterance.words.map((word) => {
      const mentions = word.role === 'content' ? choices.filter((mention) => overlaps(mention, word)) : [];
      const terms = mentions.map(({ tool, field }): [string, number] => [fieldTerm(tool, field), SAME_FIELD]);
      return terms.length > 0 ? { ...word, forms: new Map([...word.forms, ...terms]) } : word;
    });
    return { ...utterance, words, choices };
  }

  private learn(tool: ToolInfo): Profile {
    const phrases = LOCALES.flatMap((language) =>
      (tool.examples[language] ?? []).map((text) => ({ text, language })),
    );
    const titleLanguage: Locale = hasHan(tool.title)
      ? 'zh'
      : fold(tool.title) === tool.title.toLowerCase()
        ? 'en'
        : 'pl';
    const examples = [...phrases, { text: tool.title, language: titleLanguage }].map(({ text, language }) => {
      const request = withoutNames(this.withChoices(analyseOnce(text, language === 'pl'), tool.server), tool);
      for (const word of request.words) this.wordsBy[language].add(word.text);
      return { request, terms: termsOf(request.words) };
    });
    const terms = new Map<string, number>();
    for (const term of examples.flatMap((example) => [...example.terms]))
      terms.set(term, (terms.get(term) ?? 0) + 1);

    const fields = Object.entries(tool.fields);
    const wording = [tool.description.slice(0, 300), ...fields.map(([, { label }]) => label)].join('. ');
    const related = termsOf(analyseOnce(wording, false).words.filter(({ role }) => role === 'content'));
    for (const [name, { kind, choices }] of fields) {
      const taken = [
        ...(TIME_TERMS[kind] ?? []),
        ...(OTHER_TERMS[kind] ?? []),
        ...(choices ? [fieldTerm(tool, name)] : []),
      ];
      for (const term of taken) terms.set(term, terms.get(term) ?? 0);
    }
    const core = [...terms]
      .map(([term, count]): [string, number] => [term, count / examples.length])
      .filter(([term, share]) => share >= CORE_SHARE && CORE_TERM.test(term));
    return { tool, examples, terms, related, core };
  }
}
