import { format, type Message } from '@atrium/messages';
import { messages } from '../messages.js';
import { excerpt } from '../values/text.js';

const SHOWN = 4;
const UNDECODED = /\uFFFD/;
const DEPENDS_ON_ENCODING = /[^\p{ASCII}\s]/u;

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf-');

/** A few of a file's names as they were decoded, by which a person can judge the encoding. */
export class EncodingNote {
  private readonly names = new Set<string>();
  private readonly telling: RegExp;

  constructor(private readonly encoding: string) {
    this.telling = isUnicode(encoding) ? UNDECODED : DEPENDS_ON_ENCODING;
  }

  see(text: string): void {
    if (this.names.size < SHOWN && this.telling.test(text)) this.names.add(excerpt(text));
  }

  /** Nothing for sound Unicode. */
  notes(): Message[] {
    const { encoding, names } = this;
    if (names.size > 0) return [messages.encodingAssumed({ encoding, names: format.list([...names]) })];
    return isUnicode(encoding) ? [] : [messages.encodingNamed({ encoding })];
  }
}

/** The same for a file that is not a table. */
export function notesOnText({ text, encoding }: { text: string; encoding: string }): Message[] {
  const note = new EncodingNote(encoding);
  for (const [word] of text.matchAll(/[A-Za-z\P{ASCII}]+/gu)) note.see(word);
  return note.notes();
}
