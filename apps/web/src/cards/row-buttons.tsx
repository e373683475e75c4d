import type { FollowUp } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { ActionIcon, Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, use, useRef } from 'react';
import { useSay } from '../language/locale.js';
import { FollowUpButton, FollowUpContext } from './follow-ups.js';

const text = defineMessages({ more: { en: 'More', zh: '更多操作', pl: 'Więcej' } });

interface Props {
  followUps: FollowUp[];
  describedBy: string;
}

/** All are at hand. Those of a row that has left stay, out of use, so that the focus is not lost. */
export function DecisionButtons({ followUps, describedBy, isGone }: Props & { isGone: boolean }): ReactNode {
  const page = use(FollowUpContext);
  return (
    <FollowUpContext
      value={page && { busy: page.busy || isGone, start: (button) => page.start(button, true) }}
    >
      {followUps.map((followUp, index) => (
        <FollowUpButton key={index} followUp={followUp} describedBy={describedBy} />
      ))}
    </FollowUpContext>
  );
}

/** Of more than two, the first stays in the row and the others go into a menu. */
export function RowButtons({ followUps, describedBy }: Props): ReactNode {
  const say = useSay();
  const handler = use(FollowUpContext);
  const opener = useRef<HTMLButtonElement>(null);
  const inRow = followUps.length > 2 ? 1 : 2;
  const inMenu = followUps.slice(inRow);
  if (!handler) return null;
  return (
    <>
      {followUps.slice(0, inRow).map((followUp, index) => (
        <FollowUpButton key={index} followUp={followUp} describedBy={describedBy} />
      ))}
      {inMenu.length > 0 && (
        <Menu position="bottom-end" returnFocus={false} onDismiss={() => opener.current?.focus()}>
          <Menu.Target>
            <ActionIcon
              ref={opener}
              size={30}
              radius="xl"
              aria-label={say(text.more())}
              aria-describedby={describedBy}
            >
              <Ellipsis size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {inMenu.map((followUp, index) => (
              <Menu.Item
                key={index}
                disabled={handler.busy}
                onClick={() => {
                  // What opens next gives the focus back to where it found it.
                  opener.current?.focus();
                  handler.start(followUp);
                }}
              >
                {followUp.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}
