import { runReader } from '@atrium/readers';
import { tooManyRows } from '@atrium/tabular';
import { refuse } from './refusals.js';
import type { Cube, CubePiece, XmlJob } from './xml-reader.js';

/** The rates in the ECB's XML. They come a few at a time, so that other requests get their turn. */
export async function* readCubes(xml: string, mostRates: number, owner: string): AsyncGenerator<Cube> {
  const job: XmlJob = { xml, mostRates };
  for await (const piece of runReader<CubePiece>(new URL('xml-reader.js', import.meta.url), job, { owner })) {
    if (piece === 'too_many') throw tooManyRows(mostRates);
    if ('brokenAt' in piece) throw refuse.brokenXml({ line: piece.brokenAt });
    yield* piece;
  }
}
