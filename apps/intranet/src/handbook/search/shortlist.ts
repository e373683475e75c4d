import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import { leastDistance, signsOf } from '../vectors/math.js';

export interface Searched {
  id: string;
  /** Changes whenever its passages or their vectors do. */
  stamp: string;
}

interface Signs {
  stamp: string;
  passageIds: string[];
  /** Where each passage's sentences end in `signs`. */
  ends: number[];
  signs: Int32Array;
}

/** Finds the passages that are worth a close look. It keeps 48 bytes of each sentence, and checks them at every search. */
@Injectable()
export class Shortlist {
  private readonly byDocument = new Map<string, Signs>();

  async nearest(
    db: Db,
    encoderId: string,
    documents: Searched[],
    question: Float32Array,
    count: number,
  ): Promise<string[]> {
    const stale = documents.filter(({ id, stamp }) => this.byDocument.get(id)?.stamp !== stamp);
    if (stale.length > 0) await this.load(db, encoderId, stale);
    const sought = signsOf([question]);
    const byDistance: string[][] = [];
    for (const { id } of documents) {
      const { passageIds = [], ends = [], signs } = this.byDocument.get(id) ?? {};
      for (const [at, passageId] of passageIds.entries())
        if (signs)
          (byDistance[leastDistance(sought, signs, ends[at - 1] ?? 0, ends[at] ?? 0)] ??= []).push(passageId);
    }
    return byDistance.flat().slice(0, count);
  }

  private async load(db: Db, encoderId: string, documents: Searched[]): Promise<void> {
    const rows = await db.$queryRaw<
      { id: string; passageIds: string[]; sizes: number[]; signs: Uint8Array }[]
    >`
      SELECT document_id::text AS id, array_agg(passage_id::text) AS "passageIds",
        array_agg(octet_length(signs) / 4) AS sizes, string_agg(signs, '') AS signs
      FROM passage_vectors
      WHERE encoder_id = ${encoderId} AND document_id = ANY(${documents.map(({ id }) => id)}::uuid[])
      GROUP BY document_id`;
    const present = new Set((await db.document.findMany({ select: { id: true } })).map(({ id }) => id));
    for (const id of this.byDocument.keys()) if (!present.has(id)) this.byDocument.delete(id);

    const found = new Map(rows.map((row) => [row.id, row]));
    for (const { id, stamp } of documents) {
      const { passageIds = [], sizes = [], signs = [] } = found.get(id) ?? {};
      let end = 0;
      const ends = sizes.map((size) => (end += size));
      this.byDocument.set(id, {
        stamp,
        passageIds,
        ends,
        signs: new Int32Array(Uint8Array.from(signs).buffer),
      });
    }
  }
}
