import { createRequire } from 'node:module';

export type Weight = 400 | 700;

export interface Run {
  text: string;
  /** The path of a font file. */
  font: string;
}

interface Subset {
  family: string;
  name: string;
  ranges: [first: number, last: number][];
}

const require = createRequire(import.meta.url);
let subsets: Subset[] | undefined;

/** The Noto packages split each font into many files, and list the characters of each. */
function subsetsOf(family: string): Subset[] {
  const listed = require(`@fontsource/${family}/unicode.json`) as Record<string, string>;
  return Object.entries(listed).map(([name, ranges]) => ({
    family,
    name: name.replaceAll(/[[\]]/g, ''),
    ranges: ranges.split(',').map((range) => {
      const [first = 0, last = first] = range
        .replace('U+', '')
        .split('-')
        .map((hex) => parseInt(hex, 16));
      return [first, last];
    }),
  }));
}

function subsetFor(character: string): Subset | undefined {
  // Basic Latin is listed last, and should win where ranges overlap.
  subsets ??= [...subsetsOf('noto-sans').toReversed(), ...subsetsOf('noto-sans-sc')];
  const code = character.codePointAt(0) ?? 0;
  return subsets.find(({ ranges }) => ranges.some(([first, last]) => first <= code && code <= last));
}

/** A PDF has no fallback between fonts, so text is cut wherever the font must change. */
export function runsOf(text: string, weight: Weight): Run[] {
  const runs: Run[] = [];
  for (const character of text.normalize('NFC').replaceAll(/\p{Cc}/gu, ' ')) {
    const { family = 'noto-sans', name = 'latin' } = subsetFor(character) ?? {};
    const font = require.resolve(`@fontsource/${family}/files/${family}-${name}-${weight}-normal.woff`);
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs;
}
