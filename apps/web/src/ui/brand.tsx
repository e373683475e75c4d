import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Logo({ size }: { size: number }): ReactNode {
  return <img src="/logo.svg" alt="" width={size} height={size} />;
}

export function Brand(): ReactNode {
  return (
    <Group gap={10} wrap="nowrap" component="span">
      <Logo size={28} />
      <Text span fw={650} fz="lg" lts="-0.01em">
        Atrium
      </Text>
    </Group>
  );
}
