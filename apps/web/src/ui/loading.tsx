import { Center, Loader, Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { commonText } from './messages.js';

export function Loading({ rows, height }: { rows: number; height: number }): ReactNode {
  const say = useSay();
  return (
    <Stack gap="xs" aria-busy>
      <VisuallyHidden>{say(commonText.loading())}</VisuallyHidden>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={height} radius="md" />
      ))}
    </Stack>
  );
}

export function LoadingScreen(): ReactNode {
  const say = useSay();
  return (
    <Center component="main" h="100dvh" aria-busy aria-label={say(commonText.loading())}>
      <Loader />
    </Center>
  );
}
