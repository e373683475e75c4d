import { type Action, actionSchema } from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import { requestJson } from '../api/http.js';
import { currentLocale } from '../language/locale.js';
import { refreshTools } from '../tools/use-tools.js';
import { announce } from '../ui/announcer.js';
import { actionPath } from './action-commands.js';
import { statusText } from './messages.js';

/** Asks after an action whose server has not answered the yes, and calls `refresh` once it has. */
export function useOutcome({ id, status }: Action, refresh: () => Promise<void>): void {
  useQuery({
    queryKey: ['action', id],
    enabled: status === 'confirmed',
    refetchInterval: 2000,
    queryFn: async ({ signal }) => {
      const now = await requestJson(actionPath(id), actionSchema, { signal });
      if (now.status !== 'confirmed') {
        refreshTools();
        await refresh();
        announce(now.receipt?.text ?? now.note ?? statusText[now.status]()(currentLocale()));
      }
      return now.status;
    },
  });
}
