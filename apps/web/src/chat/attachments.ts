import { MOST_ATTACHMENTS } from '@atrium/contracts';
import { uploadFile } from '../api/files.js';
import { StatedError } from '../api/api-error.js';
import { type Attachment, changeAttachment, chatOf, newAttachmentKey, updateChat } from './chat-store.js';
import { text } from './messages.js';

/** Uploads each file at once, so that a refusal shows before the message is sent. */
export function attach(conversationId: string | undefined, files: File[]): void {
  const { attachments } = chatOf(conversationId);
  if (attachments.length + files.length > MOST_ATTACHMENTS) {
    updateChat(conversationId, { error: new StatedError(text.tooManyFiles({ most: MOST_ATTACHMENTS })) });
    return;
  }
  const added = files.map((file): Attachment => {
    const key = newAttachmentKey();
    uploadFile(file).then(
      ({ fileId }) => changeAttachment(key, { fileId }),
      (error: unknown) => changeAttachment(key, { error }),
    );
    return { key, name: file.name };
  });
  updateChat(conversationId, { attachments: [...attachments, ...added], error: undefined });
}

export function detach(conversationId: string | undefined, key: number): void {
  const attachments = chatOf(conversationId).attachments.filter((each) => each.key !== key);
  updateChat(conversationId, { attachments });
}
