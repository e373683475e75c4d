import { MAX_MESSAGE_LENGTH } from '@atrium/contracts';
import { ActionIcon, Text, Textarea } from '@mantine/core';
import { ArrowUp, LayoutGrid, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type Ref, useId } from 'react';
import { useSay } from '../language/locale.js';
import { updateChat, useChat } from './chat-store.js';
import classes from './composer.module.css';
import { text } from './messages.js';

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  conversationId: string | undefined;
  busy: boolean;
  onSend: (message: string) => void;
  onStop: (() => void) | undefined;
  onOpenForms: () => void;
}

/** Safari ends a composition before the keydown of the Enter that ended it, and marks that key only so. */
const IME_KEY_CODE = 229;

export function Composer({ ref, conversationId, busy, onSend, onStop, onOpenForms }: Props): ReactNode {
  const say = useSay();
  const hintId = useId();
  const draft = useChat(conversationId, (chat) => chat.draft);
  const message = draft.trim();
  const tooLong = message.length > MAX_MESSAGE_LENGTH;
  const canSend = message !== '' && !tooLong && !busy;

  function send(): void {
    if (!canSend) return;
    updateChat(conversationId, { draft: '' });
    onSend(message);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === 'Escape') onStop?.();
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      send();
    }
  }

  return (
    <div>
      <div className={classes.box}>
        <ActionIcon
          size={36}
          radius="xl"
          aria-label={say(text.openForms())}
          title={say(text.openForms())}
          onClick={onOpenForms}
        >
          <LayoutGrid size={18} />
        </ActionIcon>
        <Textarea
          ref={ref}
          variant="unstyled"
          flex={1}
          classNames={{ input: classes.input }}
          autosize
          maxRows={8}
          enterKeyHint="send"
          aria-label={say(text.message())}
          aria-describedby={hintId}
          placeholder={say(text.placeholder())}
          value={draft}
          onChange={(event) => updateChat(conversationId, { draft: event.currentTarget.value })}
          onKeyDown={onKeyDown}
        />
        {/* One element for both, so that the focus survives the change. */}
        <ActionIcon
          size={36}
          radius="xl"
          variant="filled"
          color="brand"
          aria-label={say(onStop ? text.stop() : text.send())}
          aria-disabled={!onStop && !canSend}
          data-disabled={(!onStop && !canSend) || undefined}
          onClick={(event) => {
            // The second click of a double click on Send would land on Stop.
            if (event.detail < 2) (onStop ?? send)();
          }}
        >
          {onStop ? <Square size={13} fill="currentColor" /> : <ArrowUp size={18} />}
        </ActionIcon>
      </div>
      <Text
        id={hintId}
        size="xs"
        ta="center"
        mt={6}
        c={tooLong ? 'var(--danger)' : 'dimmed'}
        aria-live="polite"
      >
        {say(tooLong ? text.tooLong({ length: message.length, max: MAX_MESSAGE_LENGTH }) : text.promise())}
      </Text>
    </div>
  );
}
