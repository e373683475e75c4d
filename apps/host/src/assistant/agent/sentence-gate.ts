import { SentenceSplitter } from '@atrium/language';

type Judge = (sentence: string, before: string) => Promise<boolean>;

interface Held {
  sentence: string;
  before: string;
  isFalse: boolean;
}

/** Checks one answer of a model sentence by sentence, before any of it reaches the person. */
export class SentenceGate {
  hasReleased = false;
  private readonly splitter = new SentenceSplitter();
  /** From the first false sentence on, since the model may write the rest anew. */
  private readonly held: Held[] = [];
  private streamed = 0;
  private before = '';
  private checking = Promise.resolve();

  constructor(
    private readonly isFalse: Judge,
    private readonly release: (sentence: string) => void,
  ) {}

  get claims(): string[] {
    return this.held.filter(({ isFalse }) => isFalse).map(({ sentence }) => sentence.trim());
  }

  /** The honest sentences that have not been released. A line that one shared with a false one still ends. */
  get rest(): string[] {
    return this.held.flatMap(({ sentence, before, isFalse }) => {
      if (!isFalse) return sentence;
      return sentence.endsWith('\n') && before && !before.endsWith('\n') ? '\n' : [];
    });
  }

  /** Takes text as it streams, and releases each honest sentence as soon as it is whole. */
  push(chunk: string): void {
    this.streamed += chunk.length;
    this.enqueue(this.splitter.push(chunk), true);
  }

  /** Takes the whole answer, of which any part or none may have been pushed, and holds the rest of it. */
  end(text: string): void {
    this.enqueue([...this.splitter.push(text.slice(this.streamed)), ...this.splitter.flush()], false);
  }

  checked(): Promise<void> {
    return this.checking;
  }

  /** Judges the false sentences again, now that more is known. */
  async reconsider(isFalse: Judge): Promise<void> {
    for (const each of this.held) each.isFalse &&= await isFalse(each.sentence, each.before);
  }

  private enqueue(sentences: string[], isLive: boolean): void {
    for (const sentence of sentences) this.checking = this.checking.then(() => this.check(sentence, isLive));
    // A failure is thrown by `checked`, which may be awaited much later.
    this.checking.catch(() => undefined);
  }

  private async check(sentence: string, isLive: boolean): Promise<void> {
    const { before } = this;
    this.before += sentence;
    const isFalse = sentence.trim() !== '' && (await this.isFalse(sentence, before));
    if (isFalse || !isLive || this.held.length > 0) {
      this.held.push({ sentence, before, isFalse });
    } else {
      this.hasReleased ||= sentence.trim() !== '';
      this.release(sentence);
    }
  }
}
