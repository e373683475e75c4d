import type { Arguments } from '@atrium/contracts';
import { useRef, useState } from 'react';
import { type Entries, type Entry, startingEntries } from './entries.js';
import type { Field } from './fields.js';
import { isLocalTime, moveEnd } from './local-time.js';

/** Holds what is typed in a form. Moving the start of a range moves its end too. */
export function useEntries(
  fields: Field[],
  given: Arguments,
  timeZone: string,
): [Entries, (name: string, entry: Entry) => void] {
  const [entries, setEntries] = useState(() => startingEntries(fields, given, timeZone));
  // A date field reads as empty while a part of it is being typed.
  const lastWhole = useRef(entries);

  function change(name: string, entry: Entry): void {
    const next = { ...entries, [name]: entry };
    if (typeof entry === 'string' && isLocalTime(entry)) {
      const start = { from: String(lastWhole.current[name]), to: entry };
      for (const end of fields.filter(({ endOf }) => endOf === name)) {
        next[end.name] = moveEnd(String(entries[end.name]), start);
      }
      lastWhole.current = { ...lastWhole.current, [name]: entry };
    }
    setEntries(next);
  }
  return [entries, change];
}
