import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { announce } from '../ui/announcer.js';
import { BusyButton } from '../ui/busy-button.js';
import { Dialog } from '../ui/dialog.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { commonText } from '../ui/messages.js';
import { text } from './messages.js';
import { deleteConversation } from './queries.js';

export interface Listed {
  id: string;
  title: string;
}

interface Props {
  opened: boolean;
  conversation: Listed | undefined;
  onClose: () => void;
  onDeleted: (id: string) => void;
}

export function DeleteDialog({ opened, conversation, onClose, onDeleted }: Props): ReactNode {
  const say = useSay();
  const deletion = useMutation({
    mutationFn: deleteConversation,
    onSuccess: (_, id) => {
      onClose();
      onDeleted(id);
      announce(say(text.deleted()));
    },
  });

  function close(): void {
    deletion.reset();
    onClose();
  }

  return (
    <Dialog opened={opened} onClose={close} title={say(text.deleteQuestion())} centered>
      {conversation && (
        <Stack>
          <Text size="sm">{say(text.deleteWarning({ title: conversation.title }))}</Text>
          {deletion.error && <ErrorNotice error={deletion.error} />}
          <Group gap="xs" justify="flex-end">
            <Button variant="default" data-autofocus onClick={close}>
              {say(commonText.cancel())}
            </Button>
            <BusyButton
              color="red.9"
              busy={deletion.isPending}
              working={deletion.isPending}
              onClick={() => deletion.mutate(conversation.id)}
            >
              {say(text.delete())}
            </BusyButton>
          </Group>
        </Stack>
      )}
    </Dialog>
  );
}
