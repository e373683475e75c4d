import type { Locale } from '@atrium/contracts';
import type { Cases } from './cases.js';
import type { Measure, Result } from './result.js';
import { type Trials, tryConcern, tryDate, tryRequest } from './single-turns.js';
import type { Stage } from './stage.js';
import { tryTask } from './tasks.js';

/** Tries each case so many times, one after another, so that latencies are those of an idle stack. */
export async function evaluate(
  stage: Stage,
  { requests, concerns, dates, tasks }: Cases,
  repeats: number,
  onResult?: (result: Result) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const repeat = async (lang: Locale, text: string, run: () => Promise<Trials>): Promise<void> => {
    const runs: Trials[] = [];
    while (runs.length < repeats) runs.push(await run());
    for (const measure of Object.keys(runs[0] ?? {}) as Measure[]) {
      const result = { measure, lang, text, trials: runs.flatMap((trials) => trials[measure] ?? []) };
      results.push(result);
      onResult?.(result);
    }
  };
  for (const request of requests) await repeat(request.lang, request.text, () => tryRequest(stage, request));
  for (const each of concerns) await repeat(each.lang, each.text, () => tryConcern(stage, each));
  for (const date of dates) await repeat(date.lang, date.text, () => tryDate(stage, date));
  for (const task of tasks)
    await repeat(task.lang, task.name, async () => ({ tasks: await tryTask(stage, task) }));
  return results;
}
