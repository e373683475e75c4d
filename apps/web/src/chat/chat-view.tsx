import { type Conversation, type FollowUp, type Locale, missingArguments } from '@atrium/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, type RefObject, use, useEffect, useState } from 'react';
import { FollowUpContext } from '../cards/follow-ups.js';
import { FormsDialog, type OpenForm } from '../forms/forms-dialog.js';
import { useSay } from '../language/locale.js';
import { OutageNotice } from '../tools/outage-notice.js';
import { useTools } from '../tools/use-tools.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { FileDrop } from '../ui/file-drop.js';
import { Loading } from '../ui/loading.js';
import { commonText } from '../ui/messages.js';
import { attach } from './attachments.js';
import classes from './chat-page.module.css';
import { ChatScroller } from './chat-scroller.js';
import { type Attachment, updateChat, useChat } from './chat-store.js';
import { Composer } from './composer.js';
import { callTool, sendMessage } from './requests.js';
import { Transcript } from './transcript.js';
import { Welcome } from './welcome.js';

interface Props {
  conversationId: string | undefined;
  conversation: UseQueryResult<Conversation>;
  messageBox: RefObject<HTMLTextAreaElement | null>;
}

/** Not on a touch screen, where the keyboard would cover what the person came to read. */
export function focusMessageBox(messageBox: HTMLElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) messageBox?.focus();
}

export function ChatView({ conversationId, conversation, messageBox }: Props): ReactNode {
  const say = useSay();
  const tools = useTools().data?.tools;
  const outside = use(FollowUpContext);
  const streaming = useChat(conversationId, (chat) => chat.live !== undefined);
  const asking = useChat(conversationId, (chat) => typeof chat.live?.turn.message === 'string');
  const stop = useChat(conversationId, (chat) => chat.live?.stop);
  const error = useChat(conversationId, (chat) => chat.error);
  const [forms, setForms] = useState<{ opened: boolean; form?: OpenForm }>({ opened: false });
  const busy = streaming || (conversationId !== undefined && !conversation.data);

  useEffect(() => focusMessageBox(messageBox.current), [messageBox]);

  const showForms = (form?: OpenForm): void => setForms({ opened: true, form });
  const closeForms = (): void => setForms((shown) => ({ ...shown, opened: false }));

  function ask(message: string, files: Attachment[] = []): void {
    void sendMessage(conversationId, message, files);
    focusMessageBox(messageBox.current);
  }

  function start(followUp: FollowUp, locale?: Locale): void {
    const tool = tools?.find(({ name }) => name === followUp.tool);
    // A conversation would keep its arguments, so its form opens as in the console.
    if (Object.values(tool?.fields ?? {}).some((field) => field.private)) return outside?.start(followUp);
    // A write that lacks something comes back from the host as a form of its own.
    if (
      tool &&
      (followUp.opensForm || (!tool.writes && missingArguments(tool, followUp.arguments).length > 0))
    ) {
      showForms({ tool, given: followUp.arguments });
      return;
    }
    closeForms();
    callTool(conversationId, followUp, locale).catch((error: unknown) =>
      updateChat(conversationId, { error }),
    );
    focusMessageBox(messageBox.current);
  }

  return (
    <FollowUpContext value={{ busy, start: (followUp) => start(followUp) }}>
      <FileDrop
        className={classes.chat}
        invitation={say(commonText.dropFile())}
        onFiles={(files) => attach(conversationId, files)}
      >
        {conversationId || streaming ? (
          <ChatScroller key={conversationId} asking={asking}>
            {conversation.isLoading && <Loading rows={3} height={72} />}
            <Transcript
              conversationId={conversationId}
              stored={conversation.data?.turns ?? []}
              busy={busy}
              onStart={start}
            />
          </ChatScroller>
        ) : (
          <div className={classes.viewport}>
            <div className={classes.scroller}>
              <div className={classes.content}>
                <Welcome onAsk={ask} onOpenForms={() => showForms()} />
              </div>
            </div>
          </div>
        )}
        <div className={classes.footer}>
          <OutageNotice />
          {error !== undefined ? (
            <ErrorNotice error={error} />
          ) : (
            conversation.error && <ErrorNotice error={conversation.error} retry={conversation.refetch} />
          )}
          <Composer
            ref={messageBox}
            conversationId={conversationId}
            busy={busy}
            onSend={ask}
            onStop={stop}
            onOpenForms={() => showForms()}
          />
        </div>
      </FileDrop>
      <FormsDialog
        opened={forms.opened}
        form={forms.form}
        onShow={showForms}
        onClose={closeForms}
        call={(call) => callTool(conversationId, call)}
      />
    </FollowUpContext>
  );
}
