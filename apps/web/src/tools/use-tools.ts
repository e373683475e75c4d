import { type ToolInfo, type ToolList, toolListSchema } from '@atrium/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { requestJson } from '../api/http.js';
import { queryClient } from '../api/query-client.js';
import { useLocale } from '../language/locale.js';

export const HOST_SERVER = 'host';

export function useTools(): UseQueryResult<ToolList> {
  const locale = useLocale();
  return useQuery({
    queryKey: ['tools', locale],
    queryFn: ({ signal }) => requestJson('/api/tools', toolListSchema, { signal, locale }),
    placeholderData: keepPreviousData,
    // Many parts of a page read the list, and none of them should fetch it anew by appearing.
    refetchOnMount: false,
    retryOnMount: false,
    refetchInterval: ({ state }) => (state.error || state.data?.unavailable.length ? 5000 : 60_000),
  });
}

export function useTool(name: string | undefined): ToolInfo | undefined {
  return useTools().data?.tools.find((tool) => tool.name === name);
}

/** The read that gives a person's page, if the viewer has one. */
export function usePersonTool(): ToolInfo | undefined {
  return useTools().data?.tools.find(
    ({ showsPerson, writes, outside }) => showsPerson && !writes && !outside,
  );
}

export function refreshTools(): void {
  void queryClient.invalidateQueries({ queryKey: ['tools'] });
}
