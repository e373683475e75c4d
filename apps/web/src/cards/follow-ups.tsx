import type { FollowUp } from '@atrium/contracts';
import { Group, UnstyledButton } from '@mantine/core';
import { createContext, type ReactNode, use } from 'react';
import classes from './card.module.css';

export interface FollowUpHandler {
  busy: boolean;
  /** `brief` asks for a receipt that needs no closing. */
  start: (followUp: FollowUp, brief?: boolean) => void;
}

/** The page that shows a card decides what its buttons do. Without one they are left out. */
export const FollowUpContext = createContext<FollowUpHandler | null>(null);

interface Props {
  followUp: FollowUp;
  /** The id of what tells this button from others with the same label. */
  describedBy?: string;
}

export function FollowUpButton({ followUp, describedBy }: Props): ReactNode {
  const handler = use(FollowUpContext);
  if (!handler) return null;
  // A button that is truly disabled would drop the keyboard's focus.
  return (
    <UnstyledButton
      className={classes.followUp}
      aria-disabled={handler.busy}
      aria-describedby={describedBy}
      onClick={(event) => {
        // A receipt's button appears just where Confirm was, in time for the second click of a double click.
        if (!handler.busy && event.detail < 2) handler.start(followUp);
      }}
    >
      {followUp.label}
    </UnstyledButton>
  );
}

export function FollowUpButtons({ followUps }: { followUps: FollowUp[] }): ReactNode {
  if (followUps.length === 0) return null;
  return (
    <Group gap={8}>
      {followUps.map((followUp, index) => (
        <FollowUpButton key={index} followUp={followUp} />
      ))}
    </Group>
  );
}
