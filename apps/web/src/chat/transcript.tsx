import type { PastTurn } from '@atrium/contracts';
import type { ReactNode } from 'react';
import type { ActionCommands } from '../actions/action-commands.js';
import { refreshConversation } from '../conversations/queries.js';
import { type ShownTurn, useChat } from './chat-store.js';
import { cancelAction, confirmActions, editAction } from './requests.js';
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
  const lastPlaces = new Map(turns.flatMap(({ actions }, index) => actions.map(({ id }) => [id, index])));
  // Keyed by place, so that a live turn becomes the stored one without being drawn anew.
  return turns.map((turn, index) => {
    const moved = turn.actions.map(({ id }) => id).filter((id) => lastPlaces.get(id) !== index);
    return <TurnView key={index} turn={turn} moved={moved} commands={commands} />;
  });
}

function commandsIn(conversationId: string, busy: boolean): ActionCommands {
  return {
    busy,
    confirm: (actionIds) => confirmActions(conversationId, actionIds),
    cancel: (actionId) => cancelAction(conversationId, actionId),
    edit: (actionId, changes) => editAction(conversationId, actionId, changes),
    refresh: () => refreshConversation(conversationId),
  };
}
