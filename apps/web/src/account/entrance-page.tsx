import { Box, Container, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { LanguageMenu } from '../language/language-menu.js';
import { Brand, Logo } from '../ui/brand.js';
import { ColorSchemeToggle } from '../ui/color-scheme-toggle.js';

interface Props {
  title: string;
  lead?: string;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of the pages that a person sees before they are let in. */
export function EntrancePage({ title, lead, wide, children }: Props): ReactNode {
  useDocumentTitle('Atrium');
  return (
    <Box mih="100dvh" bg="var(--surface-muted)">
      <Group component="header" h={56} px="md" gap={4}>
        <Box flex={1}>
          <Brand />
        </Box>
        <LanguageMenu />
        <ColorSchemeToggle />
      </Group>
      <Container component="main" size={wide ? 720 : 480} pt="6vh" pb="xl">
        <Stack align="center" gap="xs" ta="center" mb="xl">
          <Logo size={52} />
          <Title order={1} fz={28} mt="xs">
            {title}
          </Title>
          {lead && (
            <Text c="dimmed" textWrap="balance">
              {lead}
            </Text>
          )}
        </Stack>
        <Stack>{children}</Stack>
      </Container>
    </Box>
  );
}
