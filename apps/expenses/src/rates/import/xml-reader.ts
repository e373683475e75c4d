// The process that parses one XML file of rates: see `readCubes`.
import { serveReader } from '@atrium/readers/child';
import { SaxesParser } from 'saxes';

export interface Cube {
  line: number;
  time: string;
  currency: string;
  rate: string;
}

export interface XmlJob {
  xml: string;
  mostRates: number;
}

export type CubePiece = Cube[] | { brokenAt: number } | 'too_many';

const PIECE = 64 * 1024;
const CUBES_AT_ONCE = 2000;
const DEEPEST = 100;

/** `<Cube time="…">` holds a `<Cube currency="…" rate="…"/>` for each currency. */
await serveReader(async function* ({ xml, mostRates }: XmlJob): AsyncGenerator<CubePiece> {
  const cubes: Cube[] = [];
  const days: (string | undefined)[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes: { time = days.at(-1), currency, rate = '' } }) => {
    if (days.push(time) > DEEPEST) parser.fail('nested too deep');
    if (!/(^|:)Cube$/.test(name) || currency === undefined) return;
    cubes.push({ line: parser.line, time: time ?? '', currency, rate });
  });
  parser.on('closetag', () => days.pop());
  // A declaration after a blank line is an error in XML, and says nothing that is still needed.
  const text = xml.replace(/<\?xml[^>]*>/, '');
  try {
    for (let start = 0; start < text.length && cubes.length <= mostRates; start += PIECE) {
      parser.write(text.slice(start, start + PIECE));
    }
    // Nothing has been sent yet, so the app holds none of a file that has too many.
    if (cubes.length > mostRates) {
      yield 'too_many';
      return;
    }
    if (cubes.length === 0) parser.fail('no rates');
    parser.close();
  } catch {
    yield { brokenAt: parser.line };
    return;
  }
  for (let start = 0; start < cubes.length; start += CUBES_AT_ONCE)
    yield cubes.slice(start, start + CUBES_AT_ONCE);
});
