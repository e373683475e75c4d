import type { Message } from '@atrium/messages';

/** The file as a whole cannot be read. */
export class FileProblem extends Error {
  constructor(
    readonly status: 400 | 413 | 415 | 422,
    readonly code: string,
    readonly reason: Message,
    readonly details: object = {},
  ) {
    super(code);
  }
}

export interface Question {
  /** The setting that answers it. */
  parameter: string;
  question: Message;
  options: { value: string; label: Message | string }[];
}

/** The file can be read in more than one way, and nothing in it says which. */
export class Ambiguous extends Error {
  constructor(readonly questions: Question[]) {
    super('ambiguous');
  }
}

/** What a cell gives in place of a value. It is no Error, because a file may hold a million of them. */
export class Invalid {
  constructor(readonly reason: Message) {}
}
