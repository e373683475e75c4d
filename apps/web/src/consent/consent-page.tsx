import { consentRequestSchema } from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EntrancePage } from '../account/entrance-page.js';
import { requestJson } from '../api/http.js';
import { useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { ConsentForm } from './consent-form.js';
import { text } from './messages.js';

/** Where an outside MCP client sends a person to ask for access. */
export function ConsentPage({ id }: { id: string }): ReactNode {
  const say = useSay();
  const { email } = useProfile();
  const route = `/api/consents/${encodeURIComponent(id)}`;
  const {
    data: request,
    error,
    isPending,
  } = useQuery({
    queryKey: ['consent', id],
    queryFn: ({ signal }) => requestJson(`${route}/request`, consentRequestSchema, { signal }),
    staleTime: Infinity,
  });

  return (
    <EntrancePage
      title={say(text.title())}
      lead={request && say(text.asks({ client: request.client, email }))}
    >
      {isPending && <Loading rows={3} height={56} />}
      {request ? <ConsentForm route={route} request={request} /> : error && <ErrorNotice error={error} />}
    </EntrancePage>
  );
}
