import { z } from 'zod';
import { type EventType, personSchema } from './events.js';

const restoreSchema = z.object({
  app: z.string(),
  backupAt: z.iso.datetime(),
  restoredAt: z.iso.datetime(),
  /** Those who look after the department. */
  roles: z.array(z.string()).default(['admin']),
});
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

/** The departments then say which erasures they know of. */
export const hostRestored: EventType<{ backupAt: string }> = {
  type: 'host.restored',
  v: 1,
  source: 'host',
  wholeState: false,
  data: z.object({ backupAt: z.iso.datetime() }),
};

export const erasuresRemembered: EventType<{ subjects: string[] }> = {
  type: 'erasures.remembered',
  v: 1,
  consumers: ['host'],
  wholeState: false,
  data: z.object({ subjects: z.array(z.uuid()) }),
};

/** On a download that changed something in its server. */
export const CHANGED_HEADER = 'atrium-changed';

/** Where a restored department, signing as itself, asks the host what it was sent. */
export const LOST_WRITES_PATH = 'internal/lost-writes';

export const lostWritesRequestSchema = restoreSchema
  .pick({ backupAt: true, restoredAt: true })
  .extend({ operations: z.array(z.string().regex(/^[\w:-]+$/)) });

export const lostWritesSchema = z.object({
  /** False if the host's notes do not cover all of that time, so that anything else may have happened too. */
  isComplete: z.boolean(),
  writes: z.array(
    z.object({
      /** A tool's name, or `import:<kind>`, `withdraw:<kind>` or `download:<name>`. */
      operation: z.string(),
      /** Its caller's. */
      employeeId: z.string().nullable(),
      /** A tool's write whose answer never came has neither of these. */
      recordId: z.string().nullable(),
      concerns: z.array(z.string()),
    }),
  ),
});
export type LostWrites = z.infer<typeof lostWritesSchema>;
