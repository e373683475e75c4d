import { type Arguments, type FollowUp, type Locale, type Turn, turnSchema } from '@atrium/contracts';
import { actionPath } from '../actions/action-commands.js';
import { requestJson } from '../api/http.js';
import { knownConversation, refreshConversation } from '../conversations/queries.js';
import { announce } from '../ui/announcer.js';
import type { Attachment } from './chat-store.js';
import { Exchange } from './exchange.js';

/** A message that fails, or is stopped before the host has it, goes back into the message box. */
export async function sendMessage(
  conversationId: string | undefined,
  message: string,
  files: Attachment[],
): Promise<void> {
  const shown = [message, ...files.map(({ name }) => `📎 ${name}`)].join('\n').trim();
  const attachments = files.map(({ fileId }) => fileId);
  const exchange = new Exchange(conversationId, shown);
  exchange.allowStop();
  try {
    await exchange.run('/api/chat', { message, conversationId, attachments }, () => undefined);
  } catch (error) {
    if (exchange.stopped && exchange.accepted) return;
    exchange.update((chat) => ({
      draft: [message, chat.draft].filter(Boolean).join('\n'),
      attachments: [...files, ...chat.attachments],
      error: exchange.stopped ? undefined : error,
    }));
  }
}

export function callTool(
  conversationId: string | undefined,
  { label, ...call }: FollowUp,
  locale?: Locale,
): Promise<Turn> {
  return new Exchange(conversationId, label, locale).run('/api/chat/calls', { ...call, conversationId });
}

/** Gives the host's words if it neither started a plan nor stored a turn that says why. */
export async function confirmActions(conversationId: string, ids: string[]): Promise<string | undefined> {
  const countTurns = (): number | undefined => knownConversation(conversationId)?.turns.length;
  const before = countTurns();
  const exchange = new Exchange(conversationId, null);
  const [only = ''] = ids;
  const [path, body] =
    ids.length > 1 ? ['/api/actions/confirm', { ids }] : [`${actionPath(only)}/confirm`, {}];
  let answered = false;
  try {
    const turn = await exchange.run(path, body, () => {
      if (answered) return;
      // The outcome is stored by now. Only what the model goes on to do can be stopped.
      answered = true;
      exchange.allowStop();
      void refreshConversation(conversationId);
    });
    if (countTurns() !== before) return undefined;
    // The last paragraph asks for the yes, as the buttons do.
    if (turn.outcome === 'waiting') return turn.reply.split('\n\n').slice(0, -1).join(' ');
    return turn.outcome === 'unchanged' ? turn.reply : undefined;
  } catch (error) {
    // Said by the chat, since the action's own buttons may be gone by now.
    if (!exchange.stopped) exchange.update(() => ({ error }));
    return undefined;
  }
}

export function cancelAction(conversationId: string, actionId: string): Promise<Turn> {
  return changeAction(conversationId, `${actionPath(actionId)}/cancel`, {});
}

export function editAction(conversationId: string, actionId: string, changes: Arguments): Promise<Turn> {
  return changeAction(conversationId, `${actionPath(actionId)}/edit`, { arguments: changes });
}

async function changeAction(conversationId: string, path: string, body: object): Promise<Turn> {
  try {
    const turn = await requestJson(path, turnSchema, { body });
    // A form says a refusal itself.
    if (turn.steps.length === 0) announce(turn.reply);
    return turn;
  } finally {
    // Also after a failure: the action may have expired, or been decided in another tab.
    await refreshConversation(conversationId);
  }
}
