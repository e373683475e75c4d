import { MAX_TITLE_LENGTH } from '@atrium/contracts';
import { TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSay } from '../language/locale.js';
import { announce } from '../ui/announcer.js';
import { Dialog } from '../ui/dialog.js';
import { PlainForm } from '../ui/plain-form.js';
import type { Listed } from './delete-dialog.js';
import { text } from './messages.js';
import { renameConversation } from './queries.js';

interface Props {
  opened: boolean;
  conversation: Listed | undefined;
  onClose: () => void;
}

export function RenameDialog({ opened, conversation, onClose }: Props): ReactNode {
  const say = useSay();
  return (
    <Dialog opened={opened} onClose={onClose} title={say(text.renameTitle())} centered>
      {conversation && <RenameForm key={conversation.id} conversation={conversation} onClose={onClose} />}
    </Dialog>
  );
}

function RenameForm({ conversation, onClose }: { conversation: Listed; onClose: () => void }): ReactNode {
  const say = useSay();
  const [title, setTitle] = useState(conversation.title);
  const [isTried, setTried] = useState(false);
  const isBlank = title.trim() === '';
  const renaming = useMutation({
    mutationFn: () => renameConversation(conversation.id, title),
    onSuccess: () => {
      onClose();
      announce(say(text.renamed()));
    },
  });
  return (
    <PlainForm
      submitLabel={say(text.save())}
      sending={renaming}
      onSubmit={() => (isBlank ? setTried(true) : renaming.mutate())}
      onCancel={onClose}
    >
      <TextInput
        data-autofocus
        label={say(text.name())}
        maxLength={MAX_TITLE_LENGTH}
        value={title}
        error={isTried && isBlank && say(text.nameNeeded())}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => setTitle(event.currentTarget.value)}
      />
    </PlainForm>
  );
}
