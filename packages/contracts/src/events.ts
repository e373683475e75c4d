import { z } from 'zod';
import { localeSchema } from './locale.js';

export const envelopeSchema = z.object({
  id: z.uuid(),
  type: z.string(),
  v: z.number().int(),
  source: z.string(),
  entity: z.string(),
  /** Grows with each event about the same entity. */
  seq: z.number().int(),
  data: z.unknown(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

export interface EventType<Data> {
  type: string;
  v: number;
  /** The only app whose signature is accepted on it. */
  source: string;
  /** It holds the entity's whole state: an older one is dropped, and the latest is kept for snapshots. */
  wholeState: boolean;
  data: z.ZodType<Data>;
}

/** The little that other apps know about a person. */
export const personSchema = z.object({
  id: z.uuid(),
  staffNumber: z.string(),
  name: z.string(),
  email: z.string(),
  locale: localeSchema.catch('en'),
  department: z.string(),
  managerId: z.uuid().nullable(),
  office: z.object({ code: z.string(), name: z.string(), timeZone: z.string(), currency: z.string() }),
  firstDay: z.iso.date(),
  lastDay: z.iso.date().nullable(),
});
export type Person = z.infer<typeof personSchema>;

export const employeeChanged: EventType<Person> = {
  type: 'employee.changed',
  v: 1,
  source: 'hr',
  wholeState: true,
  data: personSchema,
};
