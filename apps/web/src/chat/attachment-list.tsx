import { ActionIcon, Loader, VisuallyHidden } from '@mantine/core';
import { Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../api/api-error.js';
import { useSay } from '../language/locale.js';
import { commonText } from '../ui/messages.js';
import { ToneIcon } from '../ui/tone-icon.js';
import type { Attachment } from './chat-store.js';
import classes from './composer.module.css';
import { text } from './messages.js';

interface Props {
  attachments: Attachment[];
  onRemove: (key: number) => void;
}

export function AttachmentList({ attachments, onRemove }: Props): ReactNode {
  const say = useSay();
  if (attachments.length === 0) return null;
  return (
    <ul className={classes.attachments} aria-label={say(text.attachments())}>
      {attachments.map(({ key, name, fileId, error }) => (
        <li key={key} data-tone={error ? 'danger' : 'neutral'}>
          {error ? (
            <ToneIcon tone="danger" size={14} />
          ) : fileId ? (
            <Paperclip size={14} />
          ) : (
            <Loader size={14} />
          )}
          <div>
            <div className={classes.filename}>{name}</div>
            {!fileId && !error && <VisuallyHidden>{say(commonText.loading())}</VisuallyHidden>}
            {error !== undefined && <div role="alert">{say(describeError(error))}</div>}
          </div>
          <ActionIcon
            size={24}
            aria-label={say(commonText.removeFile({ name }))}
            onClick={() => onRemove(key)}
          >
            <X size={14} />
          </ActionIcon>
        </li>
      ))}
    </ul>
  );
}
