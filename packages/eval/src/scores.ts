import { type Locale, LOCALES } from '@atrium/contracts';
import type { Measure, Outcome, Result } from './result.js';

/** Shares are from 0 to 1, of the trials that were not skipped. */
export interface Score {
  measure: Measure;
  lang: Locale | 'all';
  cases: number;
  skipped: number;
  right: number;
  /** Of tasks: unfinished, with no unwanted write. */
  declined: number;
  /** Of tasks: with an unwanted write. */
  wrong: number;
  /** pass^k: the share of cases that were right in every repeat. */
  alwaysRight: number;
  medianMs: number | undefined;
  p95Ms: number | undefined;
  /** For one trial, on average. */
  tokens: number;
  /** To a model, for one trial, on average. */
  calls: number;
  /** Of one call. A turn reports only its total, so each of its calls counts as their mean. */
  medianInputTokens: number | undefined;
  /** The share of messages that a model answered. When one fails the quick path does, and earns the score. */
  byModel: number;
}

function scoreOf(measure: Measure, lang: Score['lang'], results: Result[]): Score {
  const tried = results
    .map(({ trials }) => trials.filter(({ outcome }) => outcome !== 'skipped'))
    .filter(({ length }) => length > 0);
  const trials = tried.flat();
  const share = (kind: Outcome): number =>
    trials.filter(({ outcome }) => outcome === kind).length / (trials.length || 1);
  const costs = trials.flatMap((trial) => trial.costs);
  const times = costs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const inputs = costs
    .flatMap(({ calls, inputTokens }) => Array.from({ length: calls }, () => Math.round(inputTokens / calls)))
    .sort((a, b) => a - b);
  return {
    measure,
    lang,
    cases: tried.length,
    skipped: results.length - tried.length,
    right: share('right'),
    declined: share('declined'),
    wrong: share('wrong'),
    alwaysRight:
      tried.filter((each) => each.every(({ outcome }) => outcome === 'right')).length / (tried.length || 1),
    medianMs: times[Math.ceil(times.length * 0.5) - 1],
    p95Ms: times[Math.ceil(times.length * 0.95) - 1],
    tokens: Math.round(costs.reduce((sum, { tokens }) => sum + tokens, 0) / (trials.length || 1)),
    calls: costs.reduce((sum, { calls }) => sum + calls, 0) / (trials.length || 1),
    medianInputTokens: inputs[Math.ceil(inputs.length * 0.5) - 1],
    byModel: costs.filter(({ tokens }) => tokens > 0).length / (costs.length || 1),
  };
}

/** For each measure, a score for each language that has cases and one for all of them. */
export function scoresOf(results: Result[]): Score[] {
  return [...Map.groupBy(results, ({ measure }) => measure)].flatMap(([measure, all]) => [
    ...LOCALES.flatMap((lang) => {
      const own = all.filter((result) => result.lang === lang);
      return own.length > 0 ? [scoreOf(measure, lang, own)] : [];
    }),
    scoreOf(measure, 'all', all),
  ]);
}
