import type { ToolInfo } from '@atrium/contracts';
import { Stack, Text, Title } from '@mantine/core';
import { Eye, PenLine } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocale, useSay } from '../language/locale.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { SearchInput } from '../ui/search-input.js';
import { Tile, Tiles } from '../ui/tile.js';
import { text } from './messages.js';
import { hasWords } from './search.js';
import { serverName } from './server-name.js';
import { HOST_SERVER, useTools } from './use-tools.js';

export function ToolPicker({ onPick }: { onPick: (tool: ToolInfo) => void }): ReactNode {
  const say = useSay();
  const locale = useLocale();
  const { data, error, refetch } = useTools();
  const [query, setQuery] = useState('');
  const search = useRef<HTMLInputElement>(null);
  useEffect(() => search.current?.focus(), []);

  const matches = (data?.tools ?? [])
    .filter((tool) => hasWords([tool.title, tool.server, ...(tool.examples[locale] ?? [])], query))
    .toSorted((a, b) => Number(a.server === HOST_SERVER) - Number(b.server === HOST_SERVER));

  return (
    <Stack gap="md">
      <SearchInput ref={search} data-autofocus label={say(text.search())} value={query} onChange={setQuery} />
      {!data && (error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={4} height={48} />)}
      {data && matches.length === 0 && (
        <Text component="output" c="dimmed" size="sm" ta="center" py="lg">
          {say(text.noMatch())}
        </Text>
      )}
      {[...new Set(matches.map(({ server }) => server))].map((server) => (
        <Stack key={server} gap={6}>
          <Title order={3} fz="sm" c="dimmed">
            {say(serverName(server))}
          </Title>
          <Tiles>
            {matches
              .filter((tool) => tool.server === server)
              .map((tool) => (
                <Tile
                  key={tool.name}
                  title={tool.title}
                  before={tool.writes ? <PenLine size={16} /> : <Eye size={16} />}
                  onClick={() => onPick(tool)}
                />
              ))}
          </Tiles>
        </Stack>
      ))}
    </Stack>
  );
}
