import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { onSessionChange } from '../session/session-store.js';
import { ApiError } from './api-error.js';

export const queryClient = new QueryClient({
  defaultOptions: {
    // An intranet host may be reachable while the browser believes that it is offline.
    queries: {
      networkMode: 'always',
      staleTime: 10_000,
      retry: (failures, error) => failures < 1 && !(error instanceof ApiError && error.status < 500),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Invalidating alone would settle for a first fetch that is under way, whose answer may be older than the change. */
export async function refresh(queryKey: QueryKey): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

onSessionChange(() => queryClient.clear());
