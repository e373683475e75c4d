import { ActionIcon, Button, Text } from '@mantine/core';
import { SquarePen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSay } from '../language/locale.js';
import classes from '../shell/side-list.module.css';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { MoreButton } from '../ui/more-button.js';
import type { Listed } from './delete-dialog.js';
import { text } from './messages.js';
import { pagePathOf, useConversationList } from './queries.js';

interface Props {
  currentId: string | undefined;
  onChosen: () => void;
  onDelete: (conversation: Listed) => void;
}

export function ConversationList({ currentId, onChosen, onDelete }: Props): ReactNode {
  const say = useSay();
  const list = useConversationList();
  const conversations = list.data?.pages.flatMap((page) => page.conversations);

  return (
    <nav className={classes.navigation} aria-label={say(text.conversations())}>
      <Button
        component={Link}
        href="/"
        variant="default"
        justify="flex-start"
        flex="none"
        px={10}
        leftSection={<SquarePen size={16} />}
        onClick={onChosen}
      >
        {say(text.newChat())}
      </Button>
      <Text size="xs" fw={600} c="dimmed" px={10} mt="md" mb={4} aria-hidden>
        {say(text.conversations())}
      </Text>
      <div className={classes.scroller}>
        {list.isPending && <Loading rows={4} height={28} />}
        {conversations?.length === 0 && (
          <Text size="sm" c="dimmed" px={10}>
            {say(text.none())}
          </Text>
        )}
        <ul className={classes.list}>
          {conversations?.map(({ id, title }) => (
            <li key={id} className={classes.item}>
              <Link
                href={pagePathOf(id)}
                title={title}
                aria-current={id === currentId ? 'page' : undefined}
                onClick={onChosen}
              >
                {title}
              </Link>
              <ActionIcon
                className={classes.delete}
                aria-label={say(text.deleteOne({ title }))}
                onClick={() => onDelete({ id, title })}
              >
                <Trash2 size={15} />
              </ActionIcon>
            </li>
          ))}
        </ul>
        {(list.isLoadingError || list.isFetchNextPageError) && (
          <ErrorNotice error={list.error} retry={list.refetch} />
        )}
        <MoreButton list={list} label={say(text.older())} />
      </div>
    </nav>
  );
}
