import { GRANTED_SCOPES, issuedTokenSchema, LONGEST_TOKEN_DAYS } from '@atrium/contracts';
import { Checkbox, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { requestJson } from '../api/http.js';
import { text as formText } from '../forms/messages.js';
import { useSay } from '../language/locale.js';
import { PlainForm } from '../ui/plain-form.js';
import { scopeText, tokenText } from './messages.js';
import { ShownOnce } from './shown-once.js';

const LIFETIMES = [7, 30, 90, LONGEST_TOKEN_DAYS];

export function TokenForm({ onMade, onClose }: { onMade: () => void; onClose: () => void }): ReactNode {
  const say = useSay();
  const [name, setName] = useState('');
  const [days, setDays] = useState('90');
  const [scopes, setScopes] = useState<string[]>([]);
  const [wasSent, setSent] = useState(false);
  const make = useMutation({
    mutationFn: () =>
      requestJson('/api/tokens', issuedTokenSchema, { body: { name, scopes, days: Number(days) } }),
    onSettled: onMade,
    gcTime: 0,
  });

  function submit(): void {
    setSent(true);
    if (name.trim()) make.mutate();
  }

  if (make.data)
    return (
      <ShownOnce
        label={say(tokenText.token())}
        secret={make.data.token}
        advice={say(tokenText.advice())}
        onClose={onClose}
      />
    );
  return (
    <PlainForm submitLabel={say(tokenText.create())} sending={make} onSubmit={submit} onCancel={onClose}>
      <TextInput
        data-autofocus
        required
        maxLength={100}
        autoComplete="off"
        label={say(tokenText.name())}
        description={say(tokenText.nameHint())}
        error={wasSent && !name.trim() && say(formText.required())}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <NativeSelect
        label={say(tokenText.lifetime())}
        data={LIFETIMES.map((count) => ({ value: String(count), label: say(tokenText.days({ count })) }))}
        value={days}
        onChange={(event) => setDays(event.currentTarget.value)}
      />
      <Checkbox.Group
        label={say(tokenText.mayAlso())}
        value={scopes}
        // Deciding is a change.
        onChange={(ticked) =>
          setScopes(ticked.includes('approve') ? [...new Set([...ticked, 'write'])] : ticked)
        }
      >
        <Stack gap={8} mt={8}>
          {GRANTED_SCOPES.map((scope) => (
            <Checkbox
              key={scope}
              value={scope}
              label={say(scopeText[scope]())}
              disabled={scope === 'write' && scopes.includes('approve')}
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </PlainForm>
  );
}
