import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useRef, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { isNotFound } from '../api/api-error.js';
import { ConversationList } from '../conversations/conversation-list.js';
import { DeleteDialog, type Listed } from '../conversations/delete-dialog.js';
import { forgetConversation, useConversation } from '../conversations/queries.js';
import { RenameDialog } from '../conversations/rename-dialog.js';
import { useSay } from '../language/locale.js';
import { AppFrame } from '../shell/app-frame.js';
import { chatOf, resetChat, useChat } from './chat-store.js';
import { ChatView, focusMessageBox } from './chat-view.js';
import { text } from './messages.js';
import { MissingConversation } from './missing-conversation.js';

export function ChatPage({ conversationId }: { conversationId: string | undefined }): ReactNode {
  const say = useSay();
  const streaming = useChat(conversationId, (chat) => chat.live !== undefined);
  const conversation = useConversation(conversationId, streaming);
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const [chosen, setChosen] = useState<Listed>();
  const [askingToDelete, deleteDialog] = useDisclosure();
  const [renaming, renameDialog] = useDisclosure();

  function onDeleted(id: string): void {
    chatOf(id).live?.stop?.();
    if (id === conversationId) navigate('/', { replace: true });
    resetChat(id);
    forgetConversation(id);
    focusMessageBox(messageBox.current);
  }

  return (
    <AppFrame
      title={conversation.data?.title || say(conversationId ? text.conversation() : text.newChat())}
      navigation={(onChosen) => (
        <ConversationList
          currentId={conversationId}
          onChosen={() => {
            onChosen();
            focusMessageBox(messageBox.current);
          }}
          onRename={(listed) => {
            setChosen(listed);
            renameDialog.open();
          }}
          onDelete={(listed) => {
            setChosen(listed);
            deleteDialog.open();
          }}
        />
      )}
    >
      {isNotFound(conversation.error) ? (
        <MissingConversation />
      ) : (
        <ChatView conversationId={conversationId} conversation={conversation} messageBox={messageBox} />
      )}
      <RenameDialog opened={renaming} conversation={chosen} onClose={renameDialog.close} />
      <DeleteDialog
        opened={askingToDelete}
        conversation={chosen}
        onClose={deleteDialog.close}
        onDeleted={onDeleted}
      />
    </AppFrame>
  );
}
