import type { Meaning, Token } from './lexicon.js';
import type { Parts } from './parts.js';

/** What one rule read. A weak piece counts only beside another piece or after a preposition. */
export type RuleMatch = Parts & { weak?: boolean };
export type Rule = (cursor: Cursor) => RuleMatch | undefined;

/** A position in the tokens, which each rule gets afresh. */
export class Cursor {
  constructor(
    private readonly tokens: Token[],
    public index: number,
    readonly polish: boolean,
  ) {}

  token(ahead = 0): Token | undefined {
    return this.tokens[this.index + ahead];
  }

  peek(ahead = 0): Meaning {
    return this.token(ahead)?.meaning ?? {};
  }

  /** Moves past the next token if it has this meaning. */
  take<Key extends keyof Meaning>(key: Key): Meaning[Key] | undefined {
    const value = this.peek()[key];
    if (value !== undefined) this.index += 1;
    return value;
  }

  /** Moves past the next token if its text matches. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    const found = pattern.exec(this.token()?.text ?? '') ?? undefined;
    if (found) this.index += 1;
    return found;
  }

  /** Moves past the next token if it is a whole number within the bounds. */
  integer(least: number, most: number): number | undefined {
    const { number } = this.peek();
    if (number === undefined || number < least || number > most) return undefined;
    if (/[.,]/.test(this.token()?.text ?? '') || !Number.isInteger(number)) return undefined;
    this.index += 1;
    return number;
  }

  /** Whether no space lies between the last token and the next. */
  touches(): boolean {
    return this.token(-1)?.end === this.token()?.start;
  }

  /** Keeps the position only if the reader finds something. */
  attempt<Value>(read: () => Value | undefined): Value | undefined {
    const start = this.index;
    const value = read();
    if (value === undefined) this.index = start;
    return value;
  }
}
