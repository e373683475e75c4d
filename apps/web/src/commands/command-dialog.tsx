import type { PromptInfo } from '@atrium/contracts';
import { Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { BusyButton } from '../ui/busy-button.js';
import { Dialog } from '../ui/dialog.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { text } from './messages.js';

interface Props {
  /** The dialog is open while there is one. */
  prompt: PromptInfo | undefined;
  busy: boolean;
  error: Error | null;
  onSubmit: (name: string, given: Record<string, string>) => void;
  onClose: () => void;
}

export function CommandDialog({ prompt, busy, error, onSubmit, onClose }: Props): ReactNode {
  const say = useSay();
  return (
    <Dialog opened={prompt !== undefined} onClose={onClose} title={prompt?.title ?? prompt?.name}>
      {prompt && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const filled = [...new FormData(event.currentTarget)].flatMap(([name, value]) =>
              typeof value === 'string' && value.trim() ? [[name, value.trim()] as const] : [],
            );
            if (!busy) onSubmit(prompt.name, Object.fromEntries(filled));
          }}
        >
          <Stack>
            <Text size="sm">{prompt.description}</Text>
            {prompt.arguments?.map(({ name, description, required }, place) => (
              <TextInput
                key={name}
                name={name}
                label={name}
                description={description}
                required={required}
                data-autofocus={place === 0 || undefined}
              />
            ))}
            {error && <ErrorNotice error={error} />}
            <Group>
              <BusyButton type="submit" busy={busy} working={busy}>
                {say(text.insert())}
              </BusyButton>
            </Group>
          </Stack>
        </form>
      )}
    </Dialog>
  );
}
