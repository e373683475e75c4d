import type { Arguments, ToolInfo } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Entry, readForm, toEntry } from '../forms/entries.js';
import { FieldInput } from '../forms/field-input.js';
import { type Field, fieldsOf } from '../forms/fields.js';
import { useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import classes from './console.module.css';

const SEARCH = 'search';
const TYPING_PAUSE_MS = 350;

interface Props {
  tool: ToolInfo;
  input: Arguments;
  onChange: (changes: Arguments) => void;
}

export function Filters({ tool, input, onChange }: Props): ReactNode {
  const fields = fieldsOf(tool).toSorted((a, b) => Number(b.name === SEARCH) - Number(a.name === SEARCH));
  if (fields.length === 0) return null;
  return (
    <search className={classes.filters}>
      {fields.map((field) => (
        <div key={field.name} data-control={field.name === SEARCH ? SEARCH : field.control}>
          <Filter
            field={field}
            value={input[field.name]}
            onChange={(value) => onChange({ [field.name]: value })}
          />
        </div>
      ))}
    </search>
  );
}

/** Holds what is being typed, hands it on after a pause, and gives way when the address changes by other means. */
export function Filter({
  field,
  hint,
  value,
  onChange,
}: {
  field: Field;
  hint?: string;
  value: unknown;
  onChange: (value: unknown) => void;
}): ReactNode {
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
  return (
    <TextInput
      type="search"
      aria-label={field.label}
      placeholder={field.label}
      leftSection={<Search size={16} />}
      error={error}
      value={String(entry)}
      onChange={(event) => change(event.currentTarget.value)}
    />
  );
}
