import { nameWords, searchWords } from '@atrium/directory';
import type { Db } from '../../platform/db.js';
import type { Waiting } from './approval-inbox.js';

/** The requests of whoever is meant by an email, an id, or a part of a name. */
export async function fromPerson(db: Db, waiting: Waiting[], query: string): Promise<Waiting[]> {
  const key = query.normalize('NFKC').trim().toLowerCase();
  const [, email] = /([^\s<:]+@[^\s>]+)/.exec(key) ?? [];
  if (email) {
    const person = await db.employee.findFirst({ where: { account: { email } } });
    // An outside server may give only a name.
    return waiting.filter(({ requester, requesterId }) =>
      requesterId ? requesterId === person?.id : requester === person?.name,
    );
  }
  const words = nameWords(query);
  const having = (fits: (own: string, word: string) => boolean): Waiting[] =>
    waiting.filter(({ requester }) =>
      words.every((word) => searchWords(requester).some((own) => fits(own, word))),
    );
  // Whole words first, so that Ann's requests are not mixed with Anna's.
  const readings = [
    waiting.filter(({ requesterId }) => requesterId === key),
    having((own, word) => own === word),
    having((own, word) => own.startsWith(word)),
    having((own, word) => own.includes(word)),
  ];
  return readings.find((found) => found.length > 0) ?? [];
}
