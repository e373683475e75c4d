import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FollowUpButtons } from '../cards/follow-ups.js';
import { Notice } from '../ui/notice.js';
import type { Refusal } from './refusal.js';

export function RefusalNotice({ refusal }: { refusal: Refusal }): ReactNode {
  return (
    <Notice tone="warning" urgent>
      <Stack gap="xs">
        {refusal.reason}
        <FollowUpButtons followUps={refusal.alternatives} />
      </Stack>
    </Notice>
  );
}
