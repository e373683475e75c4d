import { type Message, sentences } from '@atrium/messages';
import type { z } from 'zod';
import { messages } from './messages.js';
import { type colleagueSchema, knownAs } from './search.js';

/** A directory entry in words. */
export function introduce(person: z.infer<typeof colleagueSchema>): Message {
  const { title, department, office, email, phone } = person;
  return sentences(
    messages.profile({ name: knownAs(person), title, department, office, email }),
    phone !== null && messages.phoneIs({ phone }),
  );
}
