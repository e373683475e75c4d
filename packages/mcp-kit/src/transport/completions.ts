import type { FieldKind } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import type { CompleteResult } from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import type { CallContext } from '../authoring/context.js';
import { type ChoiceDraft, draftOf, loadChoices } from '../authoring/fields.js';
import { word } from '../authoring/wording.js';

const MOST_VALUES = 100;

function nearby(kind: FieldKind, today: Temporal.PlainDate): string[] {
  const steps = (length: number): number[] => Array.from({ length }, (_none, step) => step);
  if (kind === 'year') return [0, 1, -1].map((step) => String(today.year + step));
  if (kind === 'month')
    return steps(12).map((months) => today.subtract({ months }).toPlainYearMonth().toString());
  return kind === 'date' ? steps(14).map((days) => today.add({ days }).toString()) : [];
}

/** A field's choices, or else the days, months or years near today, that begin with what was typed. */
export async function completeField(
  schema: z.core.$ZodType | undefined,
  typed: string,
  { db, now, caller }: CallContext,
): Promise<CompleteResult> {
  const draft = schema && draftOf(schema);
  const choices: ChoiceDraft[] = draft
    ? ((await loadChoices(draft, db)) ??
      nearby(draft.kind, now.toPlainDate()).map((value) => ({ value, label: value })))
    : [];
  const start = typed.trim().toLowerCase();
  const values = choices
    .filter(({ value, label, words = [] }) =>
      [value, word<string>(label, caller.locale), ...words].some((name) =>
        name.toLowerCase().startsWith(start),
      ),
    )
    .map(({ value }) => value);
  return {
    completion: {
      values: values.slice(0, MOST_VALUES),
      total: values.length,
      hasMore: values.length > MOST_VALUES,
    },
  };
}
