import type { Field } from '@atrium/contracts';
import { Checkbox, Group, Input, NativeSelect, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { weekdayNames } from '../cards/month-grid.js';
import { useLocale, useSay } from '../language/locale.js';
import { recurrenceText as text } from './messages.js';
import { FREQUENCIES, readRecurrence, type Recurrence, WEEKDAYS, writeRecurrence } from './recurrence.js';
import classes from './tool-form.module.css';

interface Props {
  field: Field;
  rule: string;
  error: string | undefined;
  onChange: (rule: string) => void;
}

const USUAL: Recurrence = { frequency: 'WEEKLY', interval: '1', weekdays: [], end: { count: '4' } };
const digits = (typed: string): string => typed.normalize('NFKC').replaceAll(/\D/g, '');

export function RecurrenceInput({
  field: { name, label, required },
  rule,
  error,
  onChange,
}: Props): ReactNode {
  const say = useSay();
  const read = readRecurrence(rule);
  const common = { name, label, required };
  if (rule && !read) {
    return (
      <TextInput
        {...common}
        error={error}
        value={rule}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    );
  }
  return (
    <Stack gap="xs">
      <NativeSelect
        {...common}
        error={Boolean(error)}
        value={read?.frequency ?? ''}
        data={[
          { value: '', label: required ? '' : say(text.never()) },
          ...FREQUENCIES.map((value) => ({ value, label: say(text[value]()) })),
        ]}
        onChange={({ currentTarget: { value } }) => {
          const frequency = FREQUENCIES.find((known) => known === value);
          onChange(frequency ? writeRecurrence({ ...(read ?? USUAL), frequency }) : '');
        }}
      />
      {read && (
        <Details recurrence={read} onChange={(change) => onChange(writeRecurrence({ ...read, ...change }))} />
      )}
      {error && <Input.Error role="alert">{error}</Input.Error>}
    </Stack>
  );
}

function Details({
  recurrence: { frequency, interval, weekdays, end },
  onChange,
}: {
  recurrence: Recurrence;
  onChange: (change: Partial<Recurrence>) => void;
}): ReactNode {
  const say = useSay();
  const names = weekdayNames(useLocale());
  return (
    <div className={classes.recurrence}>
      <TextInput
        label={say(text.interval({ frequency }))}
        inputMode="numeric"
        value={interval}
        onChange={(event) => onChange({ interval: digits(event.currentTarget.value) })}
      />
      <NativeSelect
        label={say(text.ends())}
        value={'count' in end ? 'count' : 'until'}
        data={[
          { value: 'count', label: say(text.afterCount()) },
          { value: 'until', label: say(text.onDate()) },
        ]}
        onChange={(event) =>
          onChange({ end: event.currentTarget.value === 'count' ? USUAL.end : { until: '' } })
        }
      />
      {'count' in end ? (
        <TextInput
          label={say(text.count())}
          inputMode="numeric"
          value={end.count}
          onChange={(event) => onChange({ end: { count: digits(event.currentTarget.value) } })}
        />
      ) : (
        <TextInput
          label={say(text.until())}
          type="date"
          max="9999-12-31"
          value={end.until}
          onChange={(event) => onChange({ end: { until: event.currentTarget.value } })}
        />
      )}
      {frequency === 'WEEKLY' && (
        <div data-full-width>
          <Checkbox.Group
            label={say(text.weekdays())}
            value={weekdays}
            onChange={(days) => onChange({ weekdays: days })}
          >
            <Group gap="sm" mt={6}>
              {WEEKDAYS.map((day, index) => (
                <Checkbox
                  key={day}
                  value={day}
                  label={names[index]}
                  styles={{ label: { paddingInlineStart: 6 } }}
                />
              ))}
            </Group>
          </Checkbox.Group>
        </div>
      )}
    </div>
  );
}
