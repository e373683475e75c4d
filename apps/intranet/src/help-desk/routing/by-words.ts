import { foldText } from '@atrium/messages';
import type { HelpQueue } from '../../generated/prisma/client.js';
import { termsOfWord, wordsOf } from '../../handbook/terms.js';
import { BUILT_IN, builtInOf } from '../queues/queues.js';
import { GENERAL, TOPICS, topicsIn } from './topics.js';

export type Described = Pick<HelpQueue, 'id' | 'name' | 'description'>;

/** The forms of each of a topic's words. Chinese has one form, which is sought within the text. */
type Cue = string[][];

const HAN = /\p{Script=Han}/u;
/** A company's own word outweighs the same word among the usual topics: "salary" goes to its payroll queue. */
const OWN_WEIGHT = 1.5;
/** "Ask IT" and "HR:" settle it. Only capitals tell IT from "it". */
const ADDRESS =
  /^\W*(IT|HR|[Hh]r|[Ff]acilities)\s*[:：,，]|(?:\b(?:[Aa]sk|[Tt]ell|to|do|dzia[lł]u?)|[给找问向])\s?(IT|HR|hr|[Ff]acilities)\b/;
const ADDRESS_WEIGHT = 3;

const formsOf = (word: string): string[] => (HAN.test(word) ? [word] : termsOfWord(word).terms);
const cueOf = (topic: string): Cue => (HAN.test(topic) ? [[topic]] : wordsOf(topic).map(formsOf));
const cuesOf = (list: string): Cue[] =>
  topicsIn(list)
    .map(cueOf)
    .filter((cue) => cue.length > 0);

const USUAL = new Map(BUILT_IN.map((id) => [id, Object.values(TOPICS[id]).flatMap(cuesOf)]));
const GENERAL_FORMS = new Set(cuesOf(GENERAL).flat(2));

function ownCues({ name, description }: Described): Cue[] {
  return wordsOf(`${name ?? ''}\n${description ?? ''}`)
    .map(formsOf)
    .filter((forms) => !forms.some((form) => GENERAL_FORMS.has(form) || form.length < 2))
    .map((forms) => [forms]);
}

/** For each queue, about how many of the message's words speak for it. */
export function scoreByWords(message: string, queues: Described[]): number[] {
  const folded = foldText(message);
  const words = wordsOf(message).map(formsOf);
  /** The word that has one of these forms. */
  const find = (forms: string[]): string | undefined =>
    forms.find((form) => HAN.test(form) && folded.includes(form)) ??
    words.find((word) => word.some((form) => forms.includes(form)))?.[0];
  const count = (cues: Cue[]): number =>
    new Set(cues.map((cue) => cue.map(find)).flatMap((found) => (found.every(Boolean) ? found : []))).size;
  const [, opening, within] = ADDRESS.exec(message) ?? [];
  const addressed = (opening ?? within)?.toLowerCase();

  return queues.map((queue) => {
    const builtIn = builtInOf(queue.id);
    const usual = count((builtIn && USUAL.get(builtIn)) ?? []);
    return usual + OWN_WEIGHT * count(ownCues(queue)) + (queue.id === addressed ? ADDRESS_WEIGHT : 0);
  });
}
