import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '@atrium/mcp-kit';
import { SaxesParser } from 'saxes';
import { messages } from './messages.js';

export interface Cube {
  line: number;
  time: string;
  currency: string;
  rate: string;
}

const PIECE = 64 * 1024;

/** `<Cube time="…">` holds a `<Cube currency="…" rate="…"/>` for each currency. */
export async function readCubes(xml: string): Promise<Cube[]> {
  const cubes: Cube[] = [];
  const days: (string | undefined)[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes: { time = days.at(-1), currency, rate = '' } }) => {
    days.push(time);
    if (/(^|:)Cube$/.test(name) && currency !== undefined)
      cubes.push({ line: parser.line, time: time ?? '', currency, rate });
  });
  parser.on('closetag', () => days.pop());
  const refusal = (): Refusal =>
    new Refusal({
      code: 'unreadable_file',
      reason: messages.brokenXml({ line: parser.line }),
      nextStep: messages.downloadAgain(),
    });
  parser.on('error', () => {
    throw refusal();
  });
  // A declaration after a blank line is an error in XML, and says nothing that is still needed.
  const text = xml.replace(/<\?xml[^>]*>/, '');
  for (let start = 0; start < text.length; start += PIECE) {
    parser.write(text.slice(start, start + PIECE));
    await nextTurn();
  }
  if (cubes.length === 0) throw refusal();
  parser.close();
  return cubes;
}
