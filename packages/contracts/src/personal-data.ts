import { z } from 'zod';
import type { EventType, Person } from './events.js';

/** Stands for the employee record of an account that has none, so that a query finds nothing and needs no check. */
export const NO_EMPLOYEE = '00000000-0000-0000-0000-000000000000';

export const dataSubjectSchema = z.object({ subject: z.uuid(), employeeId: z.uuid() });
/** Whose data is meant: their account, and their employee record. */
export type DataSubject = z.infer<typeof dataSubjectSchema>;

export const dataCategorySummarySchema = z.object({
  name: z.string(),
  title: z.string(),
  count: z.number(),
  /** Whether an erasure removes anything of it. */
  erases: z.boolean(),
  /** What an erasure leaves, and why. */
  kept: z.string().optional(),
  /** What must be settled before an erasure. */
  objection: z.string().optional(),
});
export type DataCategorySummary = z.infer<typeof dataCategorySummarySchema>;

/** What a department answers to `POST /personal-data/summary`: counts, and none of the data. */
export const personalDataSummarySchema = z.object({ holdings: z.array(dataCategorySummarySchema) });

const erasureSchema = dataSubjectSchema.extend({ lastDay: z.iso.date().nullable() });
export type Erasure = z.infer<typeof erasureSchema>;

/** A whole state, so that a department restored from an earlier backup pulls it and erases again. */
export const personErased: EventType<Erasure> = {
  type: 'person.erased',
  v: 1,
  source: 'host',
  wholeState: true,
  data: erasureSchema,
};

export const erasureDone: EventType<{ subject: string; app: string }> = {
  type: 'erasure.done',
  v: 1,
  consumers: ['host'],
  wholeState: false,
  data: z.object({ subject: z.uuid(), app: z.string() }),
};

/** What every app calls an erased person. It reads the same in any language. */
export function anonymous(id: string): Pick<Person, 'name' | 'preferredName' | 'staffNumber' | 'email'> {
  const name = `#${id.slice(-12)}`;
  return { name, preferredName: undefined, staffNumber: name, email: `${id}@erased.invalid` };
}
