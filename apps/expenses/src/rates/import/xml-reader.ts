// The process that parses one XML file of rates: see `readCubes`.
import { serveReader } from '@atrium/readers/child';
import { SaxesParser } from 'saxes';

export interface Cube {
  line: number;
  time: string;
  currency: string;
  rate: string;
}

export type CubePiece = Cube[] | { brokenAt: number };

const PIECE = 64 * 1024;
const DEEPEST = 100;

/** `<Cube time="…">` holds a `<Cube currency="…" rate="…"/>` for each currency. */
await serveReader(async function* (xml: string): AsyncGenerator<CubePiece> {
  const cubes: Cube[] = [];
  const days: (string | undefined)[] = [];
  let hasRates = false;
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes: { time = days.at(-1), currency, rate = '' } }) => {
    if (days.push(time) > DEEPEST) parser.fail('nested too deep');
    if (!/(^|:)Cube$/.test(name) || currency === undefined) return;
    cubes.push({ line: parser.line, time: time ?? '', currency, rate });
    hasRates = true;
  });
  parser.on('closetag', () => days.pop());
  // A declaration after a blank line is an error in XML, and says nothing that is still needed.
  const text = xml.replace(/<\?xml[^>]*>/, '');
  try {
    for (let start = 0; start < text.length; start += PIECE) {
      parser.write(text.slice(start, start + PIECE));
      yield cubes.splice(0);
    }
    if (!hasRates) parser.fail('no rates');
    parser.close();
  } catch {
    yield { brokenAt: parser.line };
  }
});
