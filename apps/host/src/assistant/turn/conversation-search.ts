import type { Caller } from '@atrium/contracts';
import { Database, storableText } from '@atrium/database';
import { foldText } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { type Conversation, Prisma } from '../../generated/prisma/client.js';
import { seesConfidential } from '../../notifications/notification-store.js';
import type { Db } from '../../platform/db.js';
import { ConversationStore, type ListKey } from './conversation-store.js';

const MOST_WORDS = 8;
const EXCERPT = { before: 12, length: 90 };

export type Found = Conversation & { excerpt?: string };

/** Without case or accents. Both sides pass through it, so they agree whatever the database's locale. */
const folded = (text: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`lower(translate(regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g'), 'łŁ', 'll'))`;

function excerptOf(text: string, word: string): string {
  const letters = Array.from(text.replaceAll(/\s+/g, ' '));
  const plain = letters.map(foldText);
  let left = plain.join('').indexOf(foldText(word));
  const place = plain.findIndex(({ length }) => (left -= length) < 0);
  const start = Math.max(0, place - EXCERPT.before);
  const end = start + EXCERPT.length;
  return `${start > 0 ? '…' : ''}${letters.slice(start, end).join('')}${end < letters.length ? '…' : ''}`;
}

/**
 * Finds conversations by parts of words, since Chinese has no spaces. It reads only one person's turns, so it needs no
 * index of words, which would be a second copy of them to guard and erase.
 */
@Injectable()
export class ConversationSearch {
  constructor(
    private readonly database: Database<Db>,
    private readonly conversations: ConversationStore,
  ) {}

  /** Those with every word in their title, messages or replies, the latest first. No turn holds a private result. */
  async find(caller: Caller, search: string, limit: number, after?: ListKey): Promise<Found[]> {
    const words = [...new Set(storableText(search).match(/\S+/g))].slice(0, MOST_WORDS);
    if (words.length === 0) return [];
    const visible = await this.conversations.list(caller, undefined, after);
    const hits = await this.database.client.$queryRaw<{ id: string; said: string | null }[]>`
      WITH sought AS MATERIALIZED (
        SELECT ${folded(Prisma.sql`word`)} AS word, place FROM unnest(${words}::text[]) WITH ORDINALITY AS given (word, place))
      SELECT c.id, hit.said
      FROM unnest(${visible.map(({ id }) => id)}::uuid[], ${visible.map(({ title }) => title)}::text[])
        WITH ORDINALITY AS c (id, title, place), LATERAL (
        SELECT (array_agg(text ORDER BY position, part) FILTER (WHERE sought.place = 1 AND position IS NOT NULL))[1] AS said
        FROM (
          SELECT *, ${folded(Prisma.sql`text`)} AS plain FROM (
            SELECT c.title AS text, NULL::bigint AS position, 0 AS part
            UNION ALL
            SELECT text, position, part FROM turns, LATERAL (VALUES (message, 1), (record ->> 'reply', 2)) AS said (text, part)
            WHERE conversation_id = c.id AND (${seesConfidential(caller)} OR record -> 'confidential' IS DISTINCT FROM 'true')
          ) AS texts
          OFFSET 0 -- Folds each text once, and not for each word.
        ) AS texts JOIN sought ON strpos(plain, word) > 0
        HAVING count(DISTINCT sought.place) = ${words.length}::int
      ) AS hit
      ORDER BY c.place LIMIT ${limit}::int`;
    const sayings = new Map(hits.map(({ id, said }) => [id, said]));
    return visible
      .filter(({ id }) => sayings.has(id))
      .map((conversation) => {
        const said = sayings.get(conversation.id);
        const addsNothing = !said || said === conversation.title;
        return { ...conversation, excerpt: addsNothing ? undefined : excerptOf(said, words[0] ?? '') };
      });
  }
}
