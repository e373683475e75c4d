import { type FollowUp, GRANTED_SCOPES, type PersonalToken, tokenListSchema } from '@atrium/contracts';
import { Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { request, requestJson } from '../api/http.js';
import { CardBlocks } from '../cards/card-view.js';
import { FollowUpContext } from '../cards/follow-ups.js';
import { useSay } from '../language/locale.js';
import { useMoment } from '../time/moment.js';
import { announce } from '../ui/announcer.js';
import { AreYouSure } from '../ui/are-you-sure.js';
import { DialogButton } from '../ui/dialog-button.js';
import { EmptyState } from '../ui/empty-state.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import classes from '../ui/page.module.css';
import { scopeText, tokenText } from './messages.js';
import { TokenForm } from './token-form.js';

export function TokensPage(): ReactNode {
  const say = useSay();
  const moment = useMoment();
  const list = useQuery({
    queryKey: ['tokens'],
    queryFn: ({ signal }) => requestJson('/api/tokens', tokenListSchema, { signal }),
  });
  const [askedId, setAskedId] = useState<unknown>();
  const revoke = useMutation({
    mutationFn: ({ id }: PersonalToken) => request(`/api/tokens/${id}`, { method: 'DELETE' }),
    onSuccess: (_answer, { name }) => announce(say(tokenText.revoked({ name }))),
    onSettled: () => list.refetch(),
  });
  const tokens = list.data?.tokens ?? [];
  const asked = tokens.find(({ id }) => id === askedId);

  function allowed({ scopes }: PersonalToken): string {
    if (!scopes) return say(tokenText.everything());
    const granted = GRANTED_SCOPES.filter((scope) => scopes.includes(scope));
    return [tokenText.read(), ...granted.map((scope) => scopeText[scope]())].map(say).join(' · ');
  }

  function start(button: FollowUp): void {
    revoke.reset();
    setAskedId(button.arguments.id);
  }

  const columns = [tokenText.name(), tokenText.may(), tokenText.made(), tokenText.expires()];
  const rows = tokens.map((token) => ({
    cells: [token.name, allowed(token), say(moment(token.createdAt)), say(moment(token.expiresAt))],
    followUps: [{ label: say(tokenText.revoke()), tool: 'revoke', arguments: { id: token.id } }],
  }));

  return (
    <>
      <div className={classes.toolbar}>
        <Text size="sm" c="dimmed" flex="1 1 280px" my="auto">
          {say(tokenText.about())}
        </Text>
        <DialogButton
          label={say(tokenText.newToken())}
          content={(close) => <TokenForm onMade={() => void list.refetch()} onClose={close} />}
        />
      </div>
      {list.error && <ErrorNotice error={list.error} retry={list.refetch} />}
      {revoke.error && <ErrorNotice error={revoke.error} />}
      {asked && (
        <AreYouSure
          question={say(tokenText.askRevoke({ name: asked.name }))}
          yes={say(tokenText.revokeIt())}
          busy={revoke.isPending}
          onYes={() => revoke.mutate(asked)}
          onNo={() => setAskedId(undefined)}
        />
      )}
      {list.isPending && <Loading rows={3} height={40} />}
      {list.data && (
        <div className={classes.panel}>
          <FollowUpContext value={{ busy: revoke.isPending, start }}>
            <CardBlocks
              blocks={[{ type: 'table', columns: columns.map((label) => ({ label: say(label) })), rows }]}
            />
          </FollowUpContext>
          {tokens.length === 0 && <EmptyState icon={KeyRound} words={say(tokenText.none())} />}
        </div>
      )}
    </>
  );
}
