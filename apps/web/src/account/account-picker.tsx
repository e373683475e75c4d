import { demoAccountsSchema, signedInSchema } from '@atrium/contracts';
import { Loader } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestJson } from '../api/http.js';
import { useSay } from '../language/locale.js';
import { startSession } from '../session/session-store.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Initials } from '../ui/initials.js';
import { Loading } from '../ui/loading.js';
import { Tile, Tiles } from '../ui/tile.js';
import { mainRole } from './roles.js';

export function AccountPicker(): ReactNode {
  const say = useSay();
  const list = useQuery({
    queryKey: ['demo-accounts'],
    queryFn: () => requestJson('/api/demo/accounts', demoAccountsSchema),
  });
  const signIn = useMutation({
    mutationFn: (email: string) => requestJson('/api/demo/login', signedInSchema, { body: { email } }),
    onSuccess: startSession,
  });

  if (list.isPending) return <Loading rows={5} height={66} />;
  if (list.isLoadingError) return <ErrorNotice error={list.error} retry={list.refetch} />;
  return (
    <>
      {signIn.error && <ErrorNotice error={signIn.error} />}
      <Tiles>
        {list.data.accounts.map(({ email, name, office, roles }) => (
          <Tile
            key={email}
            title={name}
            caption={[say(mainRole(roles)), office].filter(Boolean).join(' · ')}
            before={<Initials name={name} />}
            after={
              signIn.isPending && signIn.variables === email ? (
                <Loader size={16} />
              ) : (
                <ChevronRight size={16} />
              )
            }
            onClick={() => {
              if (!signIn.isPending) signIn.mutate(email);
            }}
          />
        ))}
      </Tiles>
    </>
  );
}
