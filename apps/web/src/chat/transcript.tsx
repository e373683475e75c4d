import type { PastTurn } from '@atrium/contracts';
import type { ReactNode } from 'react';
import type { ActionCommands } from '../actions/action-commands.js';
import { refreshConversation } from '../conversations/queries.js';
import { type ShownTurn, useChat } from './chat-store.js';
import { cancelAction, confirmAction, editAction } from './requests.js';
import { TurnView } from './turn-view.js';

interface Props {
  conversationId: string | undefined;
  stored: PastTurn[];
  busy: boolean;
}

export function Transcript({ conversationId, stored, busy }: Props): ReactNode {
  const live = useChat(conversationId, (chat) => chat.live);
  const turns: ShownTurn[] = live ? [...stored.slice(0, live.position), live.turn] : stored;
  const commands = conversationId ? commandsIn(conversationId, busy) : undefined;
  // Keyed by place, so that a live turn becomes the stored one without being drawn anew.
  return turns.map((turn, index) => <TurnView key={index} turn={turn} commands={commands} />);
}

function commandsIn(conversationId: string, busy: boolean): ActionCommands {
  return {
    busy,
    confirm: (actionId) => confirmAction(conversationId, actionId),
    cancel: (actionId) => cancelAction(conversationId, actionId),
    edit: (actionId, changes) => editAction(conversationId, actionId, changes),
    refresh: () => refreshConversation(conversationId),
  };
}
