import { Refusal } from '@atrium/mcp-kit';
import { runReader } from '@atrium/readers';
import { messages } from './messages.js';
import type { Cube, CubePiece } from './xml-reader.js';

/** The rates in the ECB's XML. They come a few at a time, so that other requests get their turn. */
export async function* readCubes(xml: string, owner: string): AsyncGenerator<Cube> {
  for await (const piece of runReader<CubePiece>(new URL('xml-reader.js', import.meta.url), xml, { owner })) {
    if ('brokenAt' in piece) {
      throw new Refusal({
        code: 'unreadable_file',
        reason: messages.brokenXml({ line: piece.brokenAt }),
        nextStep: messages.downloadAgain(),
      });
    }
    yield* piece;
  }
}
