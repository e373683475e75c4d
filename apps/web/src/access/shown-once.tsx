import { Button, Group, Stack, TextInput } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSay } from '../language/locale.js';
import { announce } from '../ui/announcer.js';
import { commonText } from '../ui/messages.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';

interface Props {
  label: string;
  secret: string;
  advice: string;
  onClose: () => void;
  children?: ReactNode;
}

/** A secret that the host will not tell again. */
export function ShownOnce({ label, secret, advice, onClose, children }: Props): ReactNode {
  const say = useSay();
  const field = useRef<HTMLInputElement>(null);
  const [copy, setCopy] = useState<'done' | 'failed'>();
  useEffect(() => field.current?.focus(), []);

  async function copyIt(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      setCopy('done');
      announce(say(text.copied()));
    } catch {
      // Plain HTTP has no clipboard.
      field.current?.focus();
      setCopy('failed');
    }
  }

  return (
    <Stack>
      <Notice tone="warning" urgent>
        {advice}
      </Notice>
      <TextInput
        ref={field}
        label={label}
        value={secret}
        readOnly
        description={copy === 'failed' && say(text.copyByHand())}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        onFocus={(event) => event.currentTarget.select()}
      />
      {children}
      <Group gap="xs">
        <Button
          leftSection={copy === 'done' ? <Check size={16} /> : <Copy size={16} />}
          onClick={() => void copyIt()}
        >
          {say(copy === 'done' ? text.copied() : text.copy())}
        </Button>
        <Button variant="default" onClick={onClose}>
          {say(commonText.close())}
        </Button>
      </Group>
    </Stack>
  );
}
