import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { BusyButton } from './busy-button.js';
import { ErrorNotice } from './error-notice.js';
import { commonText } from './messages.js';

interface Props {
  submitLabel: string;
  sending: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** For the few forms that go to a route of the host and not to a tool. */
export function PlainForm({ submitLabel, sending, onSubmit, onCancel, children }: Props): ReactNode {
  const say = useSay();
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) onSubmit();
      }}
    >
      <Stack>
        {children}
        {sending.error && <ErrorNotice error={sending.error} />}
        <Group gap="xs">
          <BusyButton type="submit" busy={sending.isPending} working={sending.isPending}>
            {submitLabel}
          </BusyButton>
          <Button variant="default" onClick={onCancel}>
            {say(commonText.cancel())}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
