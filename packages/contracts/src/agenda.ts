import { z } from 'zod';
import { followUpSchema } from './card.js';

/** Something that needs the caller today. Its text is in the caller's language. */
export const agendaItemSchema = z.object({
  id: z.string(),
  /** Its kind, such as "Missing punch". */
  title: z.string(),
  summary: z.string(),
  /** Something to do, something to read, or somewhere to be. */
  needs: z.enum(['action', 'reading', 'presence']).catch('action'),
  /** When it begins or is due, or else since when it waits. */
  at: z.iso.datetime({ offset: true }),
  followUps: z.array(followUpSchema).optional(),
});
export type AgendaItem = z.infer<typeof agendaItemSchema>;

/** In any order. */
export const agendaSchema = z.object({ items: z.array(agendaItemSchema) });
export type Agenda = z.infer<typeof agendaSchema>;
