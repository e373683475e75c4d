import type { FollowUp, Locale, PastTurn } from '@atrium/contracts';
import type { ReactNode } from 'react';
import type { ActionCommands } from '../actions/action-commands.js';
import { FollowUpContext } from '../cards/follow-ups.js';
import { refreshConversation } from '../conversations/queries.js';
import { LocaleContext } from '../language/locale.js';
import { type ShownTurn, useChat } from './chat-store.js';
import { cancelAction, confirmActions, editAction } from './requests.js';
import { TurnView } from './turn-view.js';

interface Props {
  conversationId: string | undefined;
  stored: PastTurn[];
  busy: boolean;
  onStart: (followUp: FollowUp, locale: Locale | undefined) => void;
}

export function Transcript({ conversationId, stored, busy, onStart }: Props): ReactNode {
  const live = useChat(conversationId, (chat) => chat.live);
  const turns: ShownTurn[] = live ? [...stored.slice(0, live.position), live.turn] : stored;
  const commands = conversationId ? commandsIn(conversationId, busy) : undefined;
  const lastPlaces = new Map(turns.flatMap(({ actions }, index) => actions.map(({ id }) => [id, index])));
  // Keyed by place, so that a live turn becomes the stored one without being drawn anew.
  return turns.map((turn, index) => {
    const moved = turn.actions.map(({ id }) => id).filter((id) => lastPlaces.get(id) !== index);
    // A turn speaks the language of its message, and so do its buttons and their answers.
    return (
      <LocaleContext key={index} value={turn.locale}>
        <FollowUpContext value={{ busy, start: (followUp) => onStart(followUp, turn.locale) }}>
          <TurnView turn={turn} moved={moved} commands={commands} />
        </FollowUpContext>
      </LocaleContext>
    );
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
