import { catalogSchema, type CatalogTool } from '@atrium/contracts';
import { Checkbox, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { requestJson } from '../api/http.js';
import { useLocale, useSay } from '../language/locale.js';
import { CATALOG_PATH } from '../navigation/paths.js';
import { AppFrame } from '../shell/app-frame.js';
import { text as shellText } from '../shell/messages.js';
import list from '../shell/side-list.module.css';
import { OutageNotice } from '../tools/outage-notice.js';
import { hasWords } from '../tools/search.js';
import { serverName } from '../tools/server-name.js';
import { EmptyState } from '../ui/empty-state.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import page from '../ui/page.module.css';
import { SearchInput } from '../ui/search-input.js';
import classes from './catalog.module.css';
import { text } from './messages.js';
import { ToolEntry } from './tool-entry.js';

const serversOf = (tools: CatalogTool[]): string[] => [...new Set(tools.map(({ server }) => server))];

/** Without a server it shows them all. */
export default function CatalogPage({ server }: { server: string | undefined }): ReactNode {
  const say = useSay();
  const locale = useLocale();
  const [query, setQuery] = useState('');
  const [onlyMine, setOnlyMine] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['tools', 'catalog', locale],
    queryFn: ({ signal }) => requestJson('/api/catalog', catalogSchema, { signal }),
    placeholderData: keepPreviousData,
  });
  const tools = data?.tools ?? [];
  const shown = tools
    .filter((tool) => (server ?? tool.server) === tool.server && (tool.allowed || !onlyMine))
    .filter((tool) =>
      hasWords([tool.title, tool.name, tool.description, ...(tool.examples[locale] ?? [])], query),
    )
    .toSorted((a, b) => Number(b.allowed) - Number(a.allowed));

  const navigation = (onChosen: () => void): ReactNode => (
    <nav className={list.scroller} aria-label={say(text.servers())}>
      <ul className={list.list}>
        {[undefined, ...serversOf(tools)].map((each) => (
          <li key={each ?? ''} className={list.item}>
            <Link
              href={each ? `${CATALOG_PATH}/${each}` : CATALOG_PATH}
              aria-current={each === server ? 'page' : undefined}
              onClick={onChosen}
            >
              {say(each ? serverName(each) : text.allServers())}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );

  return (
    <AppFrame title={say(shellText.catalog())} navigation={navigation}>
      <div key={server} className={page.scroller}>
        <div className={page.content}>
          <OutageNotice />
          <Text size="sm" c="dimmed">
            {say(text.lead())}
          </Text>
          <Group>
            <SearchInput w={320} label={say(text.search())} value={query} onChange={setQuery} />
            <Checkbox
              label={say(text.onlyMine())}
              checked={onlyMine}
              onChange={(event) => setOnlyMine(event.currentTarget.checked)}
            />
          </Group>
          {!data &&
            (error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={6} height={44} />)}
          {data && shown.length === 0 && <EmptyState icon={SearchX} words={say(text.noMatch())} />}
          {serversOf(shown).map((each) => (
            <ServerSection key={each} server={each} tools={shown.filter((tool) => tool.server === each)} />
          ))}
        </div>
      </div>
    </AppFrame>
  );
}

function ServerSection({ server, tools }: { server: string; tools: CatalogTool[] }): ReactNode {
  const say = useSay();
  return (
    <section className={page.section}>
      <Group gap="xs">
        <h2 className={page.heading}>{say(serverName(server))}</h2>
        {tools[0]?.outside && <span className={classes.mark}>{say(text.outside())}</span>}
      </Group>
      <div className={classes.tools}>
        {tools.map((tool) => (
          <ToolEntry key={tool.name} tool={tool} />
        ))}
      </div>
    </section>
  );
}
