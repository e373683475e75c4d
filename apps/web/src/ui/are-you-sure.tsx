import { Group } from '@mantine/core';
import { type ReactNode, useEffect, useRef } from 'react';
import { useSay } from '../language/locale.js';
import { BusyButton } from './busy-button.js';
import { commonText } from './messages.js';
import { Notice } from './notice.js';

interface Props {
  question: string;
  yes: string;
  busy: boolean;
  onYes: () => void;
  onNo: () => void;
  /** What else would happen. */
  children?: ReactNode;
}

/** Asks in place before something is removed. The focus goes to the harmless answer. */
export function AreYouSure({ question, yes, busy, onYes, onNo, children }: Props): ReactNode {
  const say = useSay();
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => no.current?.focus(), [question]);
  return (
    <Notice tone="warning" urgent>
      <div>{question}</div>
      {children}
      <Group gap="xs" mt="xs">
        <BusyButton size="xs" color="red.9" busy={busy} working={busy} onClick={onYes}>
          {yes}
        </BusyButton>
        <BusyButton ref={no} size="xs" variant="default" busy={busy} onClick={onNo}>
          {say(commonText.cancel())}
        </BusyButton>
      </Group>
    </Notice>
  );
}
