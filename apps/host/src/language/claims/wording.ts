/** How one language says that something was changed. Every pattern reads one folded clause. */
export interface Wording {
  /** The speaker did it, or it happened just now. */
  own: RegExp[];
  /** The speaker is about to do it. A condition anywhere in the sentence makes this an offer. */
  promised: RegExp[];
  /** It is so, which could also be a report of an existing record. */
  stated: RegExp[];
  /** It will be so. A condition anywhere in the sentence makes this an explanation. */
  foretold: RegExp[];
  /** Speaks of one particular record, or of a trace that a change leaves. With any verb, that says it exists. */
  particular: RegExp;
  /** Opens the sentence by agreeing or cheering. With a day or an hour after it, that confirms. */
  assent: RegExp;
  /** Shows that such a sentence is about what is free, needed, shown or generally so. */
  routine: RegExp;
  /** Takes back what follows it in the clause: a negation, a supposition or a mere possibility. */
  hedge: RegExp;
  /** Marks a clause as a question. */
  question: RegExp;
  /** Makes the future depend on the person. */
  condition: RegExp;
  /** Phrases that look like a hedge or a claim and are neither. */
  idiom: RegExp;
}
