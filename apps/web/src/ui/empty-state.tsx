import { Stack, Text } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function EmptyState({
  icon: Icon,
  words,
  children,
}: {
  icon: LucideIcon;
  words: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Stack align="center" gap="xs" ta="center" px="md" py={40} c="dimmed">
      <Icon size={28} strokeWidth={1.5} aria-hidden />
      <Text size="sm" maw={420}>
        {words}
      </Text>
      {children}
    </Stack>
  );
}
