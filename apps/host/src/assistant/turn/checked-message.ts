import { type Caller, MAX_MESSAGE_LENGTH } from '@atrium/contracts';
import { storableText } from '@atrium/database';
import { ProblemError } from '@atrium/service';
import { messages } from './messages.js';

export function checkedMessage(
  body: { message: string; attachments?: unknown[] | null },
  { locale }: Caller,
): string {
  const message = storableText(body.message).trim();
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(message) && !body.attachments?.length)
    throw new ProblemError(400, 'empty_message', messages.empty()(locale));
  if (message.length > MAX_MESSAGE_LENGTH) {
    const detail = messages.tooLong({ limit: MAX_MESSAGE_LENGTH })(locale);
    throw new ProblemError(413, 'message_too_long', detail, { members: { limit: MAX_MESSAGE_LENGTH } });
  }
  return message;
}
