import type { Result } from './result.js';
import type { Score } from './scores.js';

export function printScores(scores: Score[], repeats: number): void {
  for (const [measure, rows] of Map.groupBy(scores, (score) => score.measure)) {
    console.log(`\n${measure}`);
    console.table(Object.fromEntries(rows.map((score) => [score.lang, rowOf(score, repeats)])));
  }
}

function rowOf(score: Score, repeats: number): object {
  const { cases, skipped, medianMs, p95Ms, tokens } = score;
  if (cases === 0) return { cases, skipped };
  const percent = (share: number): number => Math.round(share * 1000) / 10;
  const [right, declined, wrong] =
    score.measure === 'tasks' ? ['finished', 'unfinished', 'unwanted write'] : ['right', 'declined', 'wrong'];
  return {
    cases,
    skipped,
    [`${right} %`]: percent(score.right),
    [`${declined} %`]: percent(score.declined),
    [`${wrong} %`]: percent(score.wrong),
    ...(repeats > 1 && { [`pass^${repeats} %`]: percent(score.alwaysRight) }),
    ...(medianMs !== undefined && { 'median ms': medianMs, 'p95 ms': p95Ms, tokens }),
    ...(score.byModel > 0 && {
      calls: Math.round(score.calls * 10) / 10,
      'median in/call': score.medianInputTokens,
      'by model %': percent(score.byModel),
    }),
  };
}

export function printMiss({ measure, text, trials }: Result): void {
  const miss = trials.find(({ outcome }) => outcome === 'wrong' || outcome === 'declined');
  if (!miss) return;
  const replies = miss.exchanges?.map(({ turn }) => turn.reply);
  const got = replies ? `${miss.got} after ${JSON.stringify(replies)}` : miss.got;
  console.log(`${miss.outcome} (${measure}): ${text}\n  ${got.replaceAll('\n', ' ')}`);
}
