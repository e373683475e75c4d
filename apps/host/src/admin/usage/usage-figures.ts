import { z } from 'zod';
import type { Db } from '../../platform/db.js';

const turnFigures = z.object({
  /** Without small talk, and without turns that the person stopped. */
  requests: z.number(),
  unanswered: z.number(),
  failed: z.number(),
  byModel: z.number(),
  medianMs: z.number().nullable(),
  p95Ms: z.number().nullable(),
});
export type TurnFigures = z.infer<typeof turnFigures>;

const modelFigures = z.object({
  model: z.string(),
  turns: z.number(),
  failed: z.number(),
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
  estimated: z.boolean(),
  medianMs: z.number(),
});

const named = z.array(turnFigures.extend({ name: z.string() }));
export const usageFigures = z.object({
  total: turnFigures,
  days: named,
  channels: named,
  paths: named,
  models: z.array(modelFigures),
});
export type UsageFigures = z.infer<typeof usageFigures>;

/** Days are those of `zone`, the latest first. */
export async function readUsage(db: Db, since: string, zone: string): Promise<UsageFigures> {
  const [rows, models] = await Promise.all([
    db.$queryRaw<(TurnFigures & Record<'day' | 'channel' | 'via', string | null>)[]>`
      SELECT day::text, channel, via, count(*)::int AS requests,
        count(*) FILTER (WHERE outcome = 'unanswered')::int AS unanswered,
        count(*) FILTER (WHERE outcome = 'failed')::int AS failed,
        count(*) FILTER (WHERE via = 'model')::int AS "byModel",
        percentile_disc(0.5) WITHIN GROUP (ORDER BY milliseconds) AS "medianMs",
        percentile_disc(0.95) WITHIN GROUP (ORDER BY milliseconds) AS "p95Ms"
      FROM (SELECT *, (at AT TIME ZONE ${zone}::text)::date AS day FROM turn_stats
            WHERE at >= ${since}::text::timestamptz AND outcome NOT IN ('small_talk', 'stopped')) counted
      GROUP BY GROUPING SETS ((day), (channel), (via), ()) ORDER BY 1 DESC, requests DESC`,
    db.$queryRaw<UsageFigures['models']>`
      SELECT model, count(*)::int AS turns, count(*) FILTER (WHERE outcome IN ('down', 'slow'))::int AS failed,
        sum(input_tokens)::float8 AS "inputTokens", sum(cached_tokens)::float8 AS "cachedTokens",
        sum(output_tokens)::float8 AS "outputTokens", bool_or(estimated) AS estimated,
        percentile_disc(0.5) WITHIN GROUP (ORDER BY milliseconds) AS "medianMs"
      FROM model_usage WHERE at >= ${since}::text::timestamptz GROUP BY model ORDER BY turns DESC, model`,
  ]);
  const by = (key: 'day' | 'channel' | 'via'): UsageFigures['days'] =>
    named.parse(rows.flatMap((row) => (row[key] ? { ...row, name: row[key] } : [])));
  const total = turnFigures.parse(rows.find(({ day, channel, via }) => !day && !channel && !via));
  return { total, days: by('day'), channels: by('channel'), paths: by('via'), models };
}
