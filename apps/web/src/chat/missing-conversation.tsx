import { Button, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSay } from '../language/locale.js';
import { text } from './messages.js';

export function MissingConversation(): ReactNode {
  const say = useSay();
  return (
    <Stack align="center" gap="xs" ta="center" m="auto" p="md">
      <Title order={2} fz="xl">
        {say(text.goneTitle())}
      </Title>
      <Text c="dimmed">{say(text.gone())}</Text>
      <Button component={Link} href="/" mt="sm">
        {say(text.newChat())}
      </Button>
    </Stack>
  );
}
