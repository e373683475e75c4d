import type { Person } from '@atrium/contracts';
import { nameWords } from '@atrium/directory';

const HAN = /\p{Script=Han}/u;
const SHORTEST_NAME = 3;
const LONGEST_ENDING = 3;

/** Polish changes a name's end: Hanna is also Hanny and Hannie. */
function isFormOf(word: string, name: string): boolean {
  if (HAN.test(name)) return word.includes(name);
  const stem = name.replace(/[aeiouy]$/, '');
  const isInflected =
    stem.length > SHORTEST_NAME && word.startsWith(stem) && word.length - stem.length <= LONGEST_ENDING;
  return name.length >= SHORTEST_NAME && (word === name || isInflected);
}

/** Those whom a text may be about. It errs towards yes, since the reporter sees the result before it counts. */
export function namedIn<Named extends Pick<Person, 'name'>>(text: string, people: Named[]): Named[] {
  const words = nameWords(text);
  const isWhole = (parts: string[]): boolean =>
    parts.length > 0 && parts.every((part) => words.includes(part));
  return people.filter(({ name }) => {
    const parts = nameWords(name);
    return isWhole(parts) || parts.some((part) => words.some((word) => isFormOf(word, part)));
  });
}
