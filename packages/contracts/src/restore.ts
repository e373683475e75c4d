import { z } from 'zod';
import { type EventType, personSchema } from './events.js';

const restoreSchema = z.object({ app: z.string(), backupAt: z.iso.datetime(), restoredAt: z.iso.datetime() });
export type Restore = z.infer<typeof restoreSchema>;

/** A department has lost whatever it did between these two moments of real time. */
export const appRestored: EventType<Restore> = {
  type: 'app.restored',
  v: 1,
  consumers: ['host'],
  wholeState: false,
  data: restoreSchema,
};

const rememberedSchema = z.object({ people: z.array(personSchema), isFirst: z.boolean() });

/** The host's answer to a restored HR, in batches: everyone as HR last announced them. */
export const peopleRemembered: EventType<z.infer<typeof rememberedSchema>> = {
  type: 'people.remembered',
  v: 1,
  source: 'host',
  consumers: ['hr'],
  wholeState: false,
  data: rememberedSchema,
};
