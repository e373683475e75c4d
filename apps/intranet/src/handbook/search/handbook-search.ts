import type { Locale } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { Passage } from '../passages.js';
import { languageOf, wordsOf } from '../terms.js';
import { HostEncoder } from '../vectors/host-encoder.js';
import { Indexer } from '../vectors/indexer.js';
import { readSpace, readVectors } from '../vectors/vector-store.js';
import { matchWords } from './by-words.js';
import type { Question } from './candidates.js';
import { rank } from './ranking.js';
import { Shortlist } from './shortlist.js';

const MOST_WORDS = 16;
const CANDIDATES = { byMeaning: 40, byWords: 12 };
/** Well within what the host allows a tool, so that the answer by words still arrives. */
const ENCODER_WAIT_MS = 4000;

interface Counted {
  id: string;
  passages: number;
  indexed: number;
}

/** Shortlists passages by their sentences' vectors and by their words, and then ranks those few closely. */
@Injectable()
export class HandbookSearch {
  constructor(
    private readonly host: HostEncoder,
    private readonly indexer: Indexer,
    private readonly shortlist: Shortlist,
  ) {}

  async find(
    db: Db,
    where: Prisma.DocumentWhereInput,
    query: string,
    locale: Locale,
  ): Promise<(Passage & { document: string })[]> {
    const words = wordsOf(query).slice(0, MOST_WORDS);
    const documents = await db.document.findMany({
      where,
      select: { id: true, version: true, digest: true },
    });
    if (documents.length === 0 || words.length === 0) return [];

    const encoded = await this.encode(db, query, words);
    const encoderId = encoded?.space.encoderId ?? '';
    const documentIds = documents.map(({ id }) => id);
    const counts = await db.$queryRaw<Counted[]>`
      SELECT id::text, (SELECT count(*)::int FROM passages WHERE document_id = given.id) AS passages,
        (SELECT count(*)::int FROM passage_vectors WHERE document_id = given.id AND encoder_id = ${encoderId}) AS indexed
      FROM unnest(${documentIds}::uuid[]) WITH ORDINALITY AS given (id, place) ORDER BY place`;
    const total = counts.reduce((sum, { passages }) => sum + passages, 0);
    const searched = documents.map(({ id, version, digest }, at) => ({
      id,
      stamp: [encoderId, version, digest, counts[at]?.indexed].join(),
    }));

    const nearest = encoded
      ? await this.shortlist.nearest(db, encoderId, searched, encoded.whole, CANDIDATES.byMeaning)
      : [];
    const matches = await matchWords(db, words, { documentIds, total }, CANDIDATES.byWords, nearest);
    const ids = [...new Set([...nearest, ...matches.map(({ id }) => id)])];
    const vectors = encoded && (await readVectors(db, encoderId, encoded.whole.length, ids));
    const passages = await db.passage.findMany({
      where: { id: { in: ids }, document: where },
      include: { document: { select: { title: true } } },
      orderBy: [{ position: 'asc' }, { documentId: 'asc' }],
    });
    const candidates = passages.map((passage) => ({
      ...passage,
      match: matches.find(({ id }) => id === passage.id),
      vectors: vectors?.get(passage.id),
    }));
    const question = { language: languageOf(query, locale), wordCount: words.length, vectors: encoded };
    return rank(question, candidates, total).map(({ title, text, page, document }) => ({
      title,
      text,
      page,
      document: document.title,
    }));
  }

  private async encode(db: Db, query: string, words: string[]): Promise<Question['vectors']> {
    const signal = AbortSignal.timeout(ENCODER_WAIT_MS);
    const encoded = await this.host.encode({ texts: [query, ...words] }, signal);
    if (!encoded) return undefined;
    this.indexer.heardOf(encoded.encoder);
    const space = await readSpace(db, encoded.encoder);
    if (!space) return undefined;
    const [whole, ...ofWords] = encoded.vectors.map((vector) => space.place(vector));
    return whole && { space, whole, words: ofWords };
  }
}
