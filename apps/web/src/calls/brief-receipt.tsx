import { Affix, CloseButton, Paper } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { statusText } from '../actions/messages.js';
import { useSay } from '../language/locale.js';
import { commonText } from '../ui/messages.js';
import { Notice } from '../ui/notice.js';

const SHOWN_MS = 10_000;

/** A receipt's sentence over the page, so that the next decision needs no press to close it. */
export function BriefReceipt({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  const say = useSay();
  useTimeout(onClose, SHOWN_MS, { autoInvoke: true });
  return (
    <Affix position={{ top: 8, left: 0, right: 0 }} mx="auto" w="min(560px, 100vw - 16px)" zIndex={150}>
      <Paper component="aside" aria-label={say(statusText.done())} shadow="md" radius="md">
        <Notice
          tone="success"
          urgent
          control={<CloseButton aria-label={say(commonText.close())} onClick={onClose} />}
        >
          <b>{say(statusText.done())}</b>
          <div>{text}</div>
        </Notice>
      </Paper>
    </Affix>
  );
}
