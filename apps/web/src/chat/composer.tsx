import { MAX_MESSAGE_LENGTH } from '@atrium/contracts';
import { ActionIcon, FileButton, Text, Textarea } from '@mantine/core';
import { ArrowUp, LayoutGrid, Paperclip, Square } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, type Ref, useId, useRef } from 'react';
import { ACCEPTED_FILES } from '../api/files.js';
import { useCommands } from '../commands/use-commands.js';
import { useSay } from '../language/locale.js';
import { CameraButton } from '../ui/camera-button.js';
import { AttachmentList } from './attachment-list.js';
import { attach, detach } from './attachments.js';
import { type Attachment, updateChat, useChat } from './chat-store.js';
import classes from './composer.module.css';
import { text } from './messages.js';

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  conversationId: string | undefined;
  busy: boolean;
  onSend: (message: string, files: Attachment[]) => void;
  onStop: (() => void) | undefined;
  onOpenForms: () => void;
}

/** Safari ends a composition before the keydown of the Enter that ended it, and marks that key only so. */
const IME_KEY_CODE = 229;

export function Composer({ ref, conversationId, busy, onSend, onStop, onOpenForms }: Props): ReactNode {
  const say = useSay();
  const hintId = useId();
  const draft = useChat(conversationId, (chat) => chat.draft);
  const attachments = useChat(conversationId, (chat) => chat.attachments);
  const forgetPick = useRef<() => void>(null);
  const commands = useCommands(draft, (written) => updateChat(conversationId, { draft: written }), run);
  const message = draft.trim();
  const tooLong = message.length > MAX_MESSAGE_LENGTH;
  const filesReady = attachments.every(({ fileId }) => fileId);
  const canSend = (message !== '' || attachments.length > 0) && filesReady && !tooLong && !busy;

  function send(): void {
    if (!canSend) return;
    updateChat(conversationId, { draft: '', attachments: [] });
    onSend(message, attachments);
  }

  /** During a reply, the command waits in the box. */
  function run(command: string): void {
    updateChat(conversationId, { draft: busy ? `${command} ` : '' });
    if (!busy) onSend(command, []);
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Text copied from an office program comes with a picture of itself.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    attach(conversationId, [...files]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE || commands.takesKey(event)) return;
    if (event.key === 'Escape') onStop?.();
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      send();
    }
  }

  return (
    <div>
      {commands.view}
      <AttachmentList attachments={attachments} onRemove={(key) => detach(conversationId, key)} />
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
        <FileButton
          multiple
          accept={ACCEPTED_FILES}
          resetRef={forgetPick}
          onChange={(files) => {
            attach(conversationId, files);
            forgetPick.current?.();
          }}
        >
          {(props) => (
            <ActionIcon
              {...props}
              size={36}
              ml={-6}
              radius="xl"
              aria-label={say(text.attach())}
              title={say(text.attach())}
            >
              <Paperclip size={18} />
            </ActionIcon>
          )}
        </FileButton>
        <CameraButton size={36} ml={-6} radius="xl" onPhoto={(photo) => attach(conversationId, [photo])} />
        <Textarea
          ref={ref}
          variant="unstyled"
          classNames={{ root: classes.field, input: classes.input }}
          autosize
          maxRows={8}
          enterKeyHint="send"
          aria-label={say(text.message())}
          aria-describedby={hintId}
          {...commands.boxProps}
          placeholder={say(text.placeholder())}
          value={draft}
          onChange={(event) => updateChat(conversationId, { draft: event.currentTarget.value })}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        {/* One element for both, so that the focus survives the change. */}
        <ActionIcon
          size={36}
          radius="xl"
          ml="auto"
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
