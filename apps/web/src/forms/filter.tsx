import type { Field } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { SearchInput } from '../ui/search-input.js';
import { type Entry, readForm, toEntry } from './entries.js';
import { FieldInput } from './field-input.js';

export const SEARCH = 'search';
const TYPING_PAUSE_MS = 350;

interface Props {
  field: Field;
  hint?: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** Holds what is being typed, hands it on after a pause, and gives way when the address changes by other means. */
export function Filter({ field, hint, value, onChange }: Props): ReactNode {
  const say = useSay();
  const { timeZone } = useProfile();
  const entryOf = (given: unknown): Entry => toEntry(field, given ?? field.fallback, timeZone);
  const [entry, setEntry] = useState(entryOf(value));
  const [problem, setProblem] = useState<Message>();
  const [known, setKnown] = useState(JSON.stringify(value));
  const [sent, setSent] = useState(known);
  if (JSON.stringify(value) !== known) {
    const now = JSON.stringify(value);
    setKnown(now);
    setSent(now);
    if (now !== sent) {
      setEntry(entryOf(value));
      setProblem(undefined);
    }
  }

  const apply = useDebouncedCallback((typed: Entry) => {
    const { changes, problems } = readForm([field], { [field.name]: typed }, {}, timeZone);
    setProblem(() => problems[field.name]);
    if (problems[field.name]) return;
    setSent(JSON.stringify(changes[field.name]));
    onChange(changes[field.name]);
  }, TYPING_PAUSE_MS);

  function change(typed: Entry): void {
    setEntry(typed);
    apply(typed);
    if (field.choices.length > 0 || field.control === 'flag') apply.flush();
  }

  const error = problem && say(problem);
  if (field.name !== SEARCH)
    return <FieldInput field={field} entry={entry} error={error} onChange={change} hint={hint} asFilter />;
  return <SearchInput label={field.label} error={error} value={String(entry)} onChange={change} />;
}
