import { SentenceSplitter } from '../../language/index.js';

/** Checks one answer of a model sentence by sentence, before any of it reaches the person. */
export class SentenceGate {
  /** The sentences that were false. What follows the first is held, since the model may write it anew. */
  readonly claims: string[] = [];
  /** The honest sentences that have not been released. */
  readonly held: string[] = [];
  hasReleased = false;
  private readonly splitter = new SentenceSplitter();
  private streamed = 0;
  private before = '';
  private checking = Promise.resolve();

  constructor(
    private readonly isFalse: (sentence: string, before: string) => Promise<boolean>,
    private readonly release: (sentence: string) => void,
  ) {}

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

  private enqueue(sentences: string[], isLive: boolean): void {
    for (const sentence of sentences) this.checking = this.checking.then(() => this.check(sentence, isLive));
    // A failure is thrown by `checked`, which may be awaited much later.
    this.checking.catch(() => undefined);
  }

  private async check(sentence: string, isLive: boolean): Promise<void> {
    const { before } = this;
    this.before += sentence;
    if (sentence.trim() && (await this.isFalse(sentence, before))) {
      this.claims.push(sentence.trim());
      // The line that it shared with an honest sentence still ends.
      if (sentence.endsWith('\n') && before && !before.endsWith('\n')) this.held.push('\n');
    } else if (isLive && this.claims.length === 0) {
      this.hasReleased ||= sentence.trim() !== '';
      this.release(sentence);
    } else {
      this.held.push(sentence);
    }
  }
}
