import { SentenceSplitter } from '../language/index.js';

export interface GateRules {
  isClaim(sentence: string): boolean;
  /** Keeps all text back, for when the host may have to speak first. */
  holds: boolean;
  release(sentence: string): void;
}

/** Checks one answer of a model sentence by sentence, before any of it reaches the person. */
export class TextGate {
  /** The answer claimed a change. The claim itself is dropped, and all that follows it is held. */
  claimed = false;
  readonly held: string[] = [];
  private readonly splitter = new SentenceSplitter();
  private streamed = 0;

  constructor(private readonly rules: GateRules) {}

  push(chunk: string): void {
    this.streamed += chunk.length;
    this.check(this.splitter.push(chunk));
  }

  /** Takes the whole answer, of which any part or none may have been pushed. */
  end(text: string): void {
    this.push(text.slice(this.streamed));
    this.check(this.splitter.flush());
  }

  private check(sentences: string[]): void {
    for (const sentence of sentences) {
      if (this.rules.isClaim(sentence)) this.claimed = true;
      else if (this.claimed || this.rules.holds) this.held.push(sentence);
      else this.rules.release(sentence);
    }
  }
}
