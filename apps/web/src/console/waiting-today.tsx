import type { ToolInfo } from '@atrium/contracts';
import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CardBlocks } from '../cards/card-view.js';
import { useLocale, useSay } from '../language/locale.js';
import { pagePath } from '../navigation/paths.js';
import { readQuery } from '../tools/requests.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import classes from '../ui/page.module.css';
import { text } from './messages.js';

/** The host's own list, which every department joins. */
export const AGENDA = 'agenda_list';
const MOST_SHOWN = 5;

/** The head of the agenda. */
export function WaitingToday({ tool }: { tool: ToolInfo }): ReactNode {
  const say = useSay();
  const { data: answer, error, refetch } = useQuery(readQuery(tool, { limit: MOST_SHOWN }, useLocale()));
  return (
    <section className={classes.panel} aria-label={tool.title}>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <div>
          <h2 className={classes.heading}>{tool.title}</h2>
          <Text size="sm" c="dimmed">
            {answer?.text}
          </Text>
        </div>
        {Boolean(answer?.data.nextCursor) && (
          <Button component={Link} href={pagePath(tool.name)} variant="subtle" size="xs" flex="none">
            {say(text.showAll())}
          </Button>
        )}
      </Group>
      {error && <ErrorNotice error={error} retry={refetch} />}
      {answer ? <CardBlocks blocks={answer.card.blocks} /> : !error && <Loading rows={2} height={36} />}
    </section>
  );
}
