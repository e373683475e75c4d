import type { PastTurn } from '@atrium/contracts';
import { create } from 'zustand';
import { onSessionChange } from '../session/session-store.js';
import { type Draft, loadDrafts, saveDrafts } from './drafts.js';

/** A stored turn, or one that is still arriving and whose path is not known yet. */
export type ShownTurn = Omit<PastTurn, 'id' | 'via' | 'outcome'> &
  Partial<Pick<PastTurn, 'id' | 'via' | 'outcome'>>;

export interface LiveTurn {
  turn: ShownTurn;
  /** How many stored turns come before it. The host's copy of it stays hidden while it streams. */
  position: number;
  stop?: () => void;
}

/** It is being uploaded until it has an id or an error. */
export interface Attachment {
  key: number;
  name: string;
  fileId?: string;
  error?: unknown;
}

/** What a chat has besides its stored turns. It outlives the page, so a reply goes on while another chat is open. */
export interface Chat {
  draft: string;
  attachments: Attachment[];
  live?: LiveTurn;
  /** Why the last request failed. */
  error?: unknown;
}

const EMPTY: Chat = { draft: '', attachments: [] };

let lastKey = 0;

export function newAttachmentKey(): number {
  return ++lastKey;
}

function fromDraft({ text, files }: Draft): Chat {
  return { draft: text, attachments: files.map((file) => ({ ...file, key: newAttachmentKey() })) };
}

function toDraft([conversationId, { draft: text, attachments }]: [string | undefined, Chat]): Draft {
  const files = attachments.flatMap(({ name, fileId }) => (fileId ? { name, fileId } : []));
  return { conversationId, text, files };
}

/** The key `undefined` is the chat that has no conversation yet. */
const useChats = create(() => new Map(loadDrafts().map((draft) => [draft.conversationId, fromDraft(draft)])));

useChats.subscribe((chats) =>
  saveDrafts([...chats].map(toDraft).filter(({ text, files }) => text !== '' || files.length > 0)),
);

export function chatOf(conversationId: string | undefined): Chat {
  return useChats.getState().get(conversationId) ?? EMPTY;
}

export function useChat<T>(conversationId: string | undefined, select: (chat: Chat) => T): T {
  return useChats((chats) => select(chats.get(conversationId) ?? EMPTY));
}

export function updateChat(conversationId: string | undefined, change: Partial<Chat>): void {
  useChats.setState(
    (chats) => new Map(chats).set(conversationId, { ...chatOf(conversationId), ...change }),
    true,
  );
}

/** Looks in every chat, since a new one may have got its id during the upload. */
export function changeAttachment(key: number, change: Partial<Attachment>): void {
  for (const [id, { attachments }] of useChats.getState()) {
    updateChat(id, {
      attachments: attachments.map((each) => (each.key === key ? { ...each, ...change } : each)),
    });
  }
}

export function resetChat(conversationId: string | undefined): void {
  useChats.setState((chats) => new Map(chats).set(conversationId, EMPTY), true);
}

onSessionChange(() => {
  for (const { live } of useChats.getState().values()) live?.stop?.();
  useChats.setState(new Map(), true);
});
