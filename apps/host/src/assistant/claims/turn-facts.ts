import type { Arguments } from '@atrium/contracts';

/** A call that a server answered. A private result has no `text` and no `data`. */
export interface Fact {
  tool: string;
  title: string;
  arguments: Arguments;
  text: string;
  data: Arguments;
  /** It followed from the person's latest request, and not from an earlier one. */
  isRecent: boolean;
}

/** What the host knows to be so in a conversation, while a model writes. */
export interface TurnFacts {
  /** The person's latest request, which a bare yes is not. */
  request: string;
  /** The quick path takes the request for a wish to change something, or the model tried a write. */
  asksForChange: boolean;
  /** Changes that were made. */
  receipts: Fact[];
  /** Changes that wait for a yes, or that were dropped or refused. */
  proposals: Fact[];
  /** What the model has read. */
  results: Fact[];
}
