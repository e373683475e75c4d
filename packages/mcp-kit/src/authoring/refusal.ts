import type { Locale, RefusalDetail } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { type FollowUpDraft, word } from './wording.js';

export interface RefusalDraft {
  /** Stable, in snake_case. */
  code: string;
  reason: Message;
  nextStep: Message;
  /** 422 unless given. A record that the caller may not see is a 404, like one that does not exist. */
  status?: 400 | 403 | 404 | 409 | 422 | 429;
  alternatives?: FollowUpDraft[];
  missing?: string[];
}

/** Throw it to say no. The transaction is rolled back, and the person and the model are told why. */
export class Refusal extends Error {
  constructor(readonly draft: RefusalDraft) {
    super(draft.code);
  }

  detail(locale: Locale): RefusalDetail {
    return word<RefusalDetail>({ ...this.draft, status: this.draft.status ?? 422 }, locale);
  }
}
