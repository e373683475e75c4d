import { Group } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { BusyButton } from '../ui/busy-button.js';
import { text } from './messages.js';

interface Props {
  busy: boolean;
  onPrevious: (() => void) | undefined;
  onNext: (() => void) | undefined;
}

export function Pager({ busy, onPrevious, onNext }: Props): ReactNode {
  const say = useSay();
  if (!onPrevious && !onNext) return null;
  return (
    <Group component="nav" aria-label={say(text.paging())} justify="flex-end" gap="xs">
      <BusyButton
        variant="default"
        size="xs"
        busy={busy || !onPrevious}
        leftSection={<ChevronLeft size={14} />}
        onClick={onPrevious}
      >
        {say(text.previous())}
      </BusyButton>
      <BusyButton
        variant="default"
        size="xs"
        busy={busy || !onNext}
        rightSection={<ChevronRight size={14} />}
        onClick={onNext}
      >
        {say(text.next())}
      </BusyButton>
    </Group>
  );
}
