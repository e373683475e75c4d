import { peopleListSchema } from '@atrium/contracts';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { requestJson } from '../api/http.js';

const TYPING_PAUSE_MS = 200;

/** Suggests colleagues for the input inside it. A choice fills in the email, which no two people share. */
export function WithPeople({ input }: { input: (listId: string) => ReactNode }): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim().slice(0, 100), TYPING_PAUSE_MS);
  const { data } = useQuery({
    queryKey: ['people', search],
    queryFn: ({ signal }) =>
      requestJson(`/api/people?${new URLSearchParams({ search })}`, peopleListSchema, { signal }),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  return (
    <div onInput={({ target }) => target instanceof HTMLInputElement && setTyped(target.value)}>
      {input(listId)}
      <datalist id={listId}>
        {data?.people.map(({ name, preferredName, email }) => (
          <option key={email} value={email}>
            {preferredName ? `${name} (${preferredName})` : name}
          </option>
        ))}
      </datalist>
    </div>
  );
}
