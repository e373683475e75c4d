import { Button, Stack, Text, Title } from '@mantine/core';
import { ArrowUpRight, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocale, useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { HOST_SERVER, useTools } from '../tools/use-tools.js';
import { Logo } from '../ui/brand.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Tile, Tiles } from '../ui/tile.js';
import { text } from './messages.js';
import { suggestedRequests } from './suggested-requests.js';

interface Props {
  onAsk: (message: string) => void;
  onOpenForms: () => void;
}

export function Welcome({ onAsk, onOpenForms }: Props): ReactNode {
  const say = useSay();
  const locale = useLocale();
  const { name, preferredName, email } = useProfile();
  const { data, error, refetch } = useTools();
  const tools = data?.tools.filter(({ server }) => server !== HOST_SERVER) ?? [];
  const suggestions = suggestedRequests(tools, locale);

  return (
    <Stack gap="lg" my="auto">
      <Stack align="center" gap={6} ta="center">
        <Logo size={44} />
        <Title order={2} fz={26} mt={8}>
          {say(
            name && name !== email
              ? text.greeting({ name: preferredName ?? name })
              : text.greetingWithoutName(),
          )}
        </Title>
        {suggestions.length > 0 && (
          <Text c="dimmed" textWrap="balance">
            {say(text.lead())}
          </Text>
        )}
      </Stack>
      {!data && (error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={3} height={66} />)}
      {tools.length === 0 && data?.unavailable.length === 0 && (
        <Notice tone="info">
          <Text inherit fw={600}>
            {say(text.noToolsTitle())}
          </Text>
          {say(text.noTools())}
        </Notice>
      )}
      <Tiles>
        {suggestions.map(({ tool, message }) => (
          <Tile
            key={tool.name}
            title={message}
            caption={tool.title}
            after={<ArrowUpRight size={16} />}
            onClick={() => onAsk(message)}
          />
        ))}
      </Tiles>
      {tools.length > 0 && (
        <Button variant="subtle" mx="auto" leftSection={<LayoutGrid size={16} />} onClick={onOpenForms}>
          {say(text.allForms())}
        </Button>
      )}
    </Stack>
  );
}
