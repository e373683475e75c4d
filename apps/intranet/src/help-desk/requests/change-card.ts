import {
  type Absent,
  type CardDraft,
  compact,
  type Fact,
  facts,
  type FollowUpDraft,
  note,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { messages as queueMessages } from '../queues/messages.js';
import { buttons } from './buttons.js';
import { messages } from './messages.js';
import type { Summary } from './summary.js';

interface Parts {
  /** What is written into the thread. */
  text?: string;
  attachments?: string[];
  more?: Fact[];
  /** Who will read it, or what else follows. */
  hint?: Message | Absent;
  followUps?: (FollowUpDraft | Absent)[];
}

export const attachmentsFact = (filenames: string[]): Fact => [
  messages.attachment(),
  filenames.length > 0 && format.list(filenames),
];

/** The preview and the receipt of any change to a request. */
export function changeCard(
  title: Message,
  request: Summary,
  { text, attachments = [], more = [], hint, followUps = [] }: Parts = {},
): CardDraft {
  return {
    title,
    blocks: compact([
      facts([
        [messages.numbered({ number: request.number }), request.about],
        [queueMessages.queue(), request.queueName],
        ...more,
        attachmentsFact(attachments),
      ]),
      text && note(text),
      hint && note(hint, 'info'),
    ]),
    followUps: compact([buttons.view(request), ...followUps]),
  };
}
