import { consentEndSchema, type ConsentRequest, type GrantedScope } from '@atrium/contracts';
import { Checkbox, Fieldset, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { requestJson } from '../api/http.js';
import { useSay } from '../language/locale.js';
import { BusyButton } from '../ui/busy-button.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';

/** Deciding is a write, so the two boxes follow each other. */
function toggled(scopes: GrantedScope[], scope: GrantedScope): GrantedScope[] {
  if (scopes.includes(scope))
    return scopes.filter((each) => each !== scope && !(scope === 'write' && each === 'approve'));
  return [...new Set<GrantedScope>([...scopes, scope, ...(scope === 'approve' ? (['write'] as const) : [])])];
}

/** Nothing beyond reading is ticked to begin with. */
export function ConsentForm({ route, request }: { route: string; request: ConsentRequest }): ReactNode {
  const say = useSay();
  const { isKnown, returnsTo: place, department } = request;
  const [scopes, setScopes] = useState<GrantedScope[]>([]);
  const answer = useMutation({
    mutationFn: (allow: boolean) =>
      requestJson(`${route}/answer`, consentEndSchema, { body: { allow, scopes } }),
    onSuccess: ({ next }) => location.assign(next),
  });
  // An app's own scheme opens beside this page, which stays.
  if (answer.isSuccess) return <Notice tone="info">{say(text.answered())}</Notice>;

  return (
    <>
      <Notice tone={isKnown ? 'info' : 'warning'}>
        <Text fw={600} inherit>
          {say(place ? text.goesTo({ place }) : text.goesHere())}{' '}
          {department && say(text.onlyDepartment({ department }))}
        </Text>
        {!isKnown && say(text.unknown())}
      </Notice>
      <Fieldset legend={say(text.may())}>
        <Stack>
          <Checkbox
            checked
            readOnly
            aria-readonly
            label={say(text.read())}
            description={say(text.readNote())}
            color="gray"
          />
          {request.scopes.map((scope) => (
            <Checkbox
              key={scope}
              checked={scopes.includes(scope)}
              onChange={() => setScopes(toggled(scopes, scope))}
              label={say(text[scope]())}
              description={say(text[`${scope}Note`]())}
            />
          ))}
        </Stack>
      </Fieldset>
      {answer.error && <ErrorNotice error={answer.error} />}
      <Group justify="flex-end">
        <BusyButton variant="default" busy={answer.isPending} onClick={() => answer.mutate(false)}>
          {say(text.deny())}
        </BusyButton>
        <BusyButton
          busy={answer.isPending}
          working={answer.isPending && answer.variables}
          onClick={() => answer.mutate(true)}
        >
          {say(text.allow())}
        </BusyButton>
      </Group>
      <Text size="sm" c="dimmed" ta="center">
        {say(text.later())}
      </Text>
    </>
  );
}
