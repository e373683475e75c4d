import { ActionIcon, Popover } from '@mantine/core';
import { Bell as BellIcon } from 'lucide-react';
import { type ReactNode, use, useRef, useState } from 'react';
import { FollowUpContext } from '../cards/follow-ups.js';
import { useSay } from '../language/locale.js';
import { refreshReads } from '../tools/requests.js';
import { announce } from '../ui/announcer.js';
import { text } from './messages.js';
import { NotificationList, refreshNotifications } from './notification-list.js';
import classes from './notifications.module.css';
import { useUnread } from './use-unread.js';

const MOST_COUNTED = 99;

export function Bell(): ReactNode {
  const say = useSay();
  const page = use(FollowUpContext);
  const bell = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState(false);
  const unread = useUnread((count, isFirst) => {
    void refreshNotifications();
    if (isFirst) return;
    announce(say(text.bell({ unread: count })));
    // News of a request or a decision outdates the list that is open.
    void refreshReads();
  });
  const label = say(text.bell({ unread }));

  return (
    <Popover opened={opened} onChange={setOpened} position="bottom-end" shadow="xl" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          ref={bell}
          size="lg"
          className={classes.bell}
          aria-label={label}
          title={label}
          onClick={() => setOpened(!opened)}
        >
          <BellIcon size={18} />
          {unread > 0 && (
            <span className={classes.count} aria-hidden>
              {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
            </span>
          )}
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown className={classes.dropdown}>
        <h2 className={classes.heading} tabIndex={-1} data-autofocus>
          {say(text.bell({ unread: 0 }))}
        </h2>
        <FollowUpContext
          value={
            page && {
              busy: page.busy,
              start: (followUp) => {
                setOpened(false);
                // What opens next gives the focus back to where it found it.
                bell.current?.focus();
                page.start(followUp);
              },
            }
          }
        >
          <NotificationList />
        </FollowUpContext>
      </Popover.Dropdown>
    </Popover>
  );
}
