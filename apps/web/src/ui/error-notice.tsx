import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { describeError } from '../api/api-error.js';
import { useSay } from '../language/locale.js';
import { commonText } from './messages.js';
import { Notice } from './notice.js';

export function ErrorNotice({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  const say = useSay();
  return (
    <Notice tone="danger" urgent>
      <Stack gap="xs" align="flex-start">
        {say(describeError(error))}
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {say(commonText.tryAgain())}
          </Button>
        )}
      </Stack>
    </Notice>
  );
}
