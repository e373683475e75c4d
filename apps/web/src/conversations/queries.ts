import {
  type Conversation,
  type ConversationList,
  conversationListSchema,
  conversationSchema,
} from '@atrium/contracts';
import {
  type InfiniteData,
  keepPreviousData,
  skipToken,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isNotFound } from '../api/api-error.js';
import { request, requestJson } from '../api/http.js';
import { queryClient, refresh } from '../api/query-client.js';

const LIST_KEY = ['conversations'];
const keyOf = (id: string | undefined): unknown[] => ['conversation', id];
const apiPathOf = (id: string): string => `/api/conversations/${encodeURIComponent(id)}`;

export function pagePathOf(id: string): string {
  return `/c/${id}`;
}

export function useConversationList(search: string): UseInfiniteQueryResult<InfiniteData<ConversationList>> {
  return useInfiniteQuery({
    queryKey: [...LIST_KEY, search],
    placeholderData: keepPreviousData,
    queryFn: ({ pageParam: cursor, signal }) => {
      if (search) {
        const body = { search, cursor: cursor || undefined };
        return requestJson('/api/conversations/search', conversationListSchema, { body, signal });
      }
      const query = cursor ? `?${new URLSearchParams({ cursor })}` : '';
      return requestJson(`/api/conversations${query}`, conversationListSchema, { signal });
    },
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
  });
}

export function isRunning(conversation: Conversation | undefined): boolean {
  return conversation?.turns.some(({ state }) => state === 'running') ?? false;
}

/** `streaming` says that this page already gets the running turn, and need not ask after it. */
export function useConversation(id: string | undefined, streaming: boolean): UseQueryResult<Conversation> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: id ? ({ signal }) => requestJson(apiPathOf(id), conversationSchema, { signal }) : skipToken,
    refetchInterval: ({ state }) => !streaming && isRunning(state.data) && 1500,
  });
}

export function knownConversation(id: string | undefined): Conversation | undefined {
  return queryClient.getQueryData<Conversation>(keyOf(id));
}

/** Spares a conversation that has just begun its loading state. */
export function noteNewConversation(id: string, title: string): void {
  queryClient.setQueryData<Conversation>(keyOf(id), { id, title, updatedAt: '', turns: [] });
  void refreshList();
}

export function refreshList(): Promise<void> {
  return refresh(LIST_KEY);
}

export function refreshConversation(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: keyOf(id), refetchType: 'all' });
}

export async function renameConversation(id: string, title: string): Promise<void> {
  await request(apiPathOf(id), { method: 'PATCH', body: { title } });
  await Promise.all([refreshList(), refreshConversation(id)]);
}

export async function deleteConversation(id: string): Promise<void> {
  await request(apiPathOf(id), { method: 'DELETE' }).catch((error: unknown) => {
    if (!isNotFound(error)) throw error;
  });
  await refreshList();
}

export function forgetConversation(id: string): void {
  queryClient.removeQueries({ queryKey: keyOf(id) });
}
