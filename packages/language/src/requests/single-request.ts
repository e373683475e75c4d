import type { Arguments, ToolInfo } from '@atrium/contracts';
import { extract } from '../arguments/extract.js';
import { missingFrom, only, recordFieldOf, withFallbacks } from '../arguments/fields.js';
import { type Leftover, leftoversOf } from '../arguments/leftovers.js';
import { findListedChoice } from '../arguments/listed-choices.js';
import { isAboutSomeoneElse } from '../arguments/people.js';
import { timeArguments, timeFieldsOf } from '../arguments/time-arguments.js';
import type { Utterance } from '../arguments/utterance.js';
import { findTimes } from '../dates/find-times.js';
import { blank, overlaps } from '../text/fold.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import { exceptionsIn } from './mood.js';
import type { Match } from './reading.js';
import { wishIn } from './record-wish.js';
import type { Candidate } from './verdict.js';

/** A text, read as a request for one tool. */
export interface Understood {
  match: Match;
  leftovers: Leftover[];
  /** The tool's own examples have every word of it. */
  isFamiliar: boolean;
}

/** Those that the tool can take as it is set up now: a company may have removed a choice. */
export function impliedBy({ tool, implied }: Candidate, text: string, { now }: Context): Arguments {
  const entries = Object.entries(implied).flatMap(([name, value]): [string, unknown][] => {
    const { kind, choices } = tool.fields[name] ?? {};
    if (kind === 'message') return [[name, text.trim()]];
    if (kind === 'date')
      return Object.entries(timeArguments(findTimes(String(value)), tool, now)?.arguments ?? {});
    return kind && (choices?.some((choice) => choice.value === value) ?? true) ? [[name, value]] : [];
  });
  return Object.fromEntries(entries);
}

export function matchOf(tool: ToolInfo, given: Arguments, unclear: string[] = []): Match {
  return {
    tool,
    arguments: given,
    missing: missingFrom(tool, given),
    ...(unclear.length > 0 && { unclear }),
  };
}

/** Words that only ask for a tool may name whom its text is for: "ask IT". In the text itself, IT may be anything. */
function addresseeOf(utterance: Utterance, tool: ToolInfo, implied: Arguments): Arguments {
  const text = fieldOfText(tool, 'message');
  const found = text && !(text in implied) ? findListedChoice(utterance, tool) : undefined;
  return found ? { [found.field]: found.value } : {};
}

/** Undefined where the answer would be to another question: about the caller and not a colleague, or about another time. */
export function understand(text: string, candidate: Candidate, context: Context): Understood | undefined {
  const { tool } = candidate;
  const utterance = context.analyse(text);
  const implied = impliedBy(candidate, text, context);
  const field = recordFieldOf(tool);
  if (field) {
    const { match, used } = wishIn(utterance, tool, field, context);
    const given = { ...implied, ...match.arguments };
    return {
      match: { ...match, ...matchOf(tool, given) },
      leftovers: leftoversOf(utterance, used, [tool.name]),
      isFamiliar: false,
    };
  }

  const spared = tool.writes && !fieldOfText(tool, 'message') ? exceptionsIn(utterance.folded) : [];
  if (spared.length > 0) {
    const rest = understand(blank(text, spared), candidate, context);
    const unused = spared.map((span) => ({
      ...span,
      text: text.slice(span.start, span.end),
      hasValue: true,
      isMinor: false,
    }));
    return rest && { ...rest, leftovers: [...rest.leftovers, ...unused], isFamiliar: false };
  }

  const timeFields = timeFieldsOf(tool);
  const extraction = extract(utterance, tool, {
    now: context.now,
    startsToday: timeFields.some((name) => name in implied),
  });
  const stated = only(
    extraction.arguments,
    (name) => !(name in implied && extraction.arguments[name] === tool.fields[name]?.fallback),
  );
  const given = withFallbacks(tool, {
    ...addresseeOf(utterance, tool, implied),
    ...only(implied, (name) => !timeFields.includes(name) || extraction.times.length === 0),
    ...stated,
  });
  const match = matchOf(tool, given, extraction.unclear);
  const isDictated = (fieldOfText(tool, 'message') ?? '') in given;
  const used = isDictated ? [{ start: 0, end: text.length }] : extraction.used;
  const isFree = (span: { start: number; end: number }): boolean =>
    !used.some((other) => overlaps(other, span));
  const takesAnything = isDictated || fieldOfText(tool, 'question') !== undefined;
  if (!takesAnything && isAboutSomeoneElse(utterance, tool, utterance.names.filter(isFree))) return undefined;
  if (extraction.timeFailed && !tool.writes && timeFields.length > 0 && match.missing.length === 0)
    return undefined;

  const leftovers = leftoversOf(utterance, used, [tool.name]);
  const isFamiliar = utterance.words
    .filter(isFree)
    .every((word) => utterance.lexicon.knows(tool.name, word.text));
  return { match, leftovers, isFamiliar: isFamiliar && leftovers.length === 0 && !takesAnything };
}
