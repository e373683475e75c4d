import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { MEGABYTE } from '@atrium/contracts/bytes';
import { SaxesParser } from 'saxes';
import yauzl from 'yauzl';
import { LARGEST_HELD_PART, megabytes } from '../limits.js';
import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';
import { chunksOf, type Source } from './source.js';

const MOST_PARTS = 5000;
/** The parser holds a text or a tag whole, and no cell needs more. */
const LONGEST_NODE = MEGABYTE;
/** Excel nests a dozen deep. */
const DEEPEST = 100;

export const damaged = (): FileProblem =>
  new FileProblem(415, 'unsupported_file', messages.damagedWorkbook());

const unpacksTooLarge = (limit: number): FileProblem =>
  new FileProblem(413, 'file_too_large', messages.unpacksTooLarge({ size: megabytes(limit) }), { limit });

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: Source) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksOf(this.source, start, Math.min(end, this.source.size)), {
      objectMode: false,
    });
  }
}

/** Names come without their namespace prefix. */
export interface XmlHandlers {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The XML parts of a zip file. yauzl fails a part that unpacks to more than it declares. */
export class Archive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly entries: Map<string, yauzl.Entry>,
  ) {}

  static async open(source: Source, unpackedLimit: number): Promise<Archive> {
    const entries = new Map<string, yauzl.Entry>();
    const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
      yauzl.fromRandomAccessReader(
        new SourceReader(source),
        source.size,
        { autoClose: false },
        (error, opened) => {
          if (error || opened.entryCount > MOST_PARTS) return reject(damaged());
          opened.on('entry', (entry: yauzl.Entry) => entries.set(entry.fileName.toLowerCase(), entry));
          opened.on('error', () => reject(damaged())).on('end', () => resolve(opened));
        },
      );
    });
    const unpacked = entries.values().reduce((total, entry) => total + entry.uncompressedSize, 0);
    if (unpacked > unpackedLimit) throw unpacksTooLarge(unpackedLimit);
    return new Archive(zip, entries);
  }

  /** Parses a part piece by piece, and after each gives the share that has been read. */
  async *stream(path: string, handlers: XmlHandlers): AsyncGenerator<number> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw damaged();
    let sinceTag = 0;
    let depth = 0;
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => {
      sinceTag = 0;
      if (++depth > DEEPEST) throw damaged();
      handlers.open?.(localName(name), attributes);
    });
    parser.on('text', (text) => handlers.text?.(text));
    parser.on('cdata', (text) => handlers.text?.(text));
    parser.on('closetag', ({ name }) => {
      depth--;
      handlers.close?.(localName(name));
    });
    try {
      const part = await promisify<yauzl.Entry, Readable>(this.zip.openReadStream.bind(this.zip))(entry);
      const decoder = new TextDecoder();
      let read = 0;
      for await (const chunk of part as AsyncIterable<Buffer>) {
        if ((sinceTag += chunk.length) > LONGEST_NODE) throw damaged();
        parser.write(decoder.decode(chunk, { stream: true }));
        yield (read += chunk.length) / entry.uncompressedSize;
      }
      parser.close();
    } catch (error) {
      throw error instanceof FileProblem ? error : damaged();
    }
  }

  /** For a part whose content is kept in memory. One that is missing counts as empty. */
  async read(path: string, handlers: XmlHandlers): Promise<void> {
    const size = this.entries.get(path.toLowerCase())?.uncompressedSize ?? 0;
    if (size > LARGEST_HELD_PART) throw unpacksTooLarge(LARGEST_HELD_PART);
    if (size > 0) await Array.fromAsync(this.stream(path, handlers));
  }
}
