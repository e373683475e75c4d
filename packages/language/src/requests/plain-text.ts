import type { Utterance } from '../arguments/utterance.js';
import { hasHan, overlaps, type Span } from '../text/fold.js';

const ANY_CHINESE_NAME = '小王';

type Edit = Span & { words: string };

/** A thing's name means little to the classifier, so it is told the kind: "how is project Zephyr going". */
function kinds({ folded, choices }: Utterance, inFocus: Set<string>): Edit[] {
  const named = choices.find(({ tool, field, value }) => {
    const { kind, choices: all = [] } = tool.fields[field] ?? {};
    const choice = all.find((each) => each.value === value);
    const isName = choice?.label === value && /^\p{Lu}/u.test(value) && (kind === 'text' || choice.words);
    return isName && !folded.includes(field) && !inFocus.has(tool.name);
  });
  return named ? [{ start: named.start, end: named.start, words: `${named.field} ` }] : [];
}

function capitals({ text, names }: Utterance): Edit[] {
  return names
    .filter((name) => (name.isKnown || !hasHan(name.text)) && !/[@\d]/.test(name.text))
    .map(({ start, end }) => ({
      start,
      end,
      words: hasHan(text.charAt(start))
        ? ANY_CHINESE_NAME
        : text.charAt(start).toUpperCase() + text.slice(start + 1, end),
    }));
}

function spellings({ words, names, choices, lexicon }: Utterance): Edit[] {
  return words.flatMap((word) => {
    const respelt = [...names, ...choices].some((span) => overlaps(span, word))
      ? undefined
      : lexicon.respelt(word.text);
    return respelt ? { ...word, words: respelt } : [];
  });
}

/** A text as the classifier's examples would have it. `inFocus` are the tools whose things need no introduction. */
export function plainText(utterance: Utterance, inFocus: Set<string>): string {
  return [...kinds(utterance, inFocus), ...capitals(utterance), ...spellings(utterance)]
    .sort((a, b) => b.start - a.start)
    .reduce(
      (edited, { start, end, words }) => edited.slice(0, start) + words + edited.slice(end),
      utterance.text,
    );
}
