import type { Choice, ToolInfo } from '@atrium/contracts';
import { fold, hasHan, overlaps, type Span, spanOf } from '../text/fold.js';
import { stemsOf } from '../text/inflection.js';
import { isTypoOf } from '../text/spelling.js';

export interface ChoiceMention extends Span {
  tool: ToolInfo;
  field: string;
  value: string;
}

type Name = Pick<ChoiceMention, 'tool' | 'field' | 'value'> & { pieces: string[] };
type Piece = Span & { text: string; stems: string[] };

const PIECE = /\p{Script=Han}|[a-z\d]+/gu;
const SHORTEST_INFLECTED = 4;

/** A label is in the caller's language and `words` in any, so both kinds of ending are tried. */
function stemsIn(word: string): string[] {
  if (word.length < SHORTEST_INFLECTED) return [word];
  return [...stemsOf(word, true), ...stemsOf(word, false)].flatMap((stem) => {
    if (stem.length >= SHORTEST_INFLECTED || word === `${stem}s`) return [stem];
    // "Kawa" is "kawę", but "taxi" is not "tax".
    return /^[aeiouy]$/.test(word.slice(stem.length)) ? [`${stem}-`] : [];
  });
}

function namesOf({ value, label, words = [] }: Choice): string[][] {
  const names = new Set([label, ...words, ...(/^[a-z _-]+$/i.test(value) ? [value] : [])].map(fold));
  return [...names].map((name) => name.match(PIECE) ?? []).filter((pieces) => pieces.length > 0);
}

/** Finds the choices of every tool in a text, by label and words, through inflection and typos. */
export class ChoiceFinder {
  private readonly byFirstStem = new Map<string, Name[]>();
  /** Every word of every name. */
  private readonly words = new Set<string>();

  constructor(tools: ToolInfo[], among: 'choices' | 'suggestions' = 'choices') {
    // A confidential report's choices are colleagues, whose names must stay names.
    for (const tool of tools.filter(({ confidential }) => !confidential))
      for (const [field, { kind, label, [among]: choices = [] }] of Object.entries(tool.fields))
        for (const choice of kind === 'flag' ? [{ value: '', label }] : choices)
          for (const pieces of namesOf(choice)) this.add({ tool, field, value: choice.value, pieces });
  }

  /** Within one field, a name inside a longer one is left out. Only what is no real word can be a typo. */
  find(folded: string, isWord: (word: string) => boolean): ChoiceMention[] {
    const pieces = [...folded.matchAll(PIECE)].map((match): Piece => {
      const [typed, span] = [match[0], spanOf(match)];
      const isRight = hasHan(typed) || this.words.has(typed) || isWord(typed);
      const text = (!isRight && this.words.values().find((word) => isTypoOf(typed, word))) || typed;
      return { ...span, text, stems: hasHan(text) ? [text] : stemsIn(text) };
    });
    const mentions = pieces.flatMap((first, index) =>
      [...new Set(first.stems.flatMap((stem) => this.byFirstStem.get(stem) ?? []))].flatMap(
        ({ pieces: name, ...choice }) => {
          const fits = name.every(
            (piece, at) =>
              at === 0 || stemsIn(piece).some((stem) => pieces[index + at]?.stems.includes(stem)),
          );
          return fits
            ? [{ ...choice, start: first.start, end: pieces[index + name.length - 1]?.end ?? first.end }]
            : [];
        },
      ),
    );
    const isInside = (a: ChoiceMention, b: ChoiceMention): boolean =>
      a.tool === b.tool && a.field === b.field && overlaps(a, b) && a.end - a.start < b.end - b.start;
    return mentions.filter((mention) => !mentions.some((other) => isInside(mention, other)));
  }

  private add(name: Name): void {
    for (const piece of name.pieces) this.words.add(piece);
    for (const stem of new Set(stemsIn(name.pieces[0] ?? ''))) {
      const names = this.byFirstStem.get(stem) ?? [];
      this.byFirstStem.set(stem, names);
      names.push(name);
    }
  }
}
