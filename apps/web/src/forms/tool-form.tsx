import type { Arguments, FollowUp, ToolInfo, Turn } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { FollowUpButtons, FollowUpContext } from '../cards/follow-ups.js';
import { useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { BusyButton } from '../ui/busy-button.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Notice } from '../ui/notice.js';
import { readForm } from './entries.js';
import { FieldInput } from './field-input.js';
import { type Control, type Field, fieldsOf } from './fields.js';
import { text } from './messages.js';
import { refusalIn } from './refusal.js';
import classes from './tool-form.module.css';
import { useEntries } from './use-entries.js';

interface Props {
  tool: ToolInfo;
  given: Arguments;
  submitLabel: string;
  /** Gets what differs from `given`, with null for an argument that was cleared. */
  submit: (changes: Arguments) => Promise<Turn>;
  onAccepted: () => void;
  /** The button beside the submit button. */
  secondary: ReactNode;
  takesFocus?: boolean;
}

const FULL_WIDTH: Control[] = ['paragraph', 'json', 'choices', 'list', 'flag'];
const INPUTS = 'input, select, textarea';

/** Among the others, an optional field of full width would leave half a row empty. */
const comesLast = ({ control, required }: Field): boolean => !required && FULL_WIDTH.includes(control);

/** A form made from a tool's schema. After a refusal it keeps what was typed and shows why. */
export function ToolForm({
  tool,
  given,
  submitLabel,
  submit,
  onAccepted,
  secondary,
  takesFocus,
}: Props): ReactNode {
  const say = useSay();
  const { timeZone } = useProfile();
  const page = use(FollowUpContext);
  const form = useRef<HTMLFormElement>(null);
  const fields = fieldsOf(tool).toSorted((a, b) => Number(comesLast(a)) - Number(comesLast(b)));
  const [entries, change] = useEntries(fields, given, timeZone);
  const [problems, setProblems] = useState<Record<string, Message | undefined>>({});
  const call = useMutation({
    mutationFn: async (changes: Arguments) => {
      const refusal = refusalIn(await submit(changes));
      if (!refusal) onAccepted();
      return refusal ?? null;
    },
  });
  const busy = call.isPending || page?.busy === true;

  useEffect(() => {
    if (takesFocus) form.current?.querySelector<HTMLElement>(INPUTS)?.focus();
  }, [takesFocus]);

  function check(): void {
    const reading = readForm(fields, entries, given, timeZone);
    const inputs = [...(form.current?.querySelectorAll<HTMLInputElement>(INPUTS) ?? [])];
    // A half-typed date reads as empty, and would otherwise be dropped without a word.
    for (const input of inputs) if (input.validity.badInput) reading.problems[input.name] = text.notDate();
    setProblems(reading.problems);
    if (Object.keys(reading.problems).length === 0) call.mutate(reading.changes);
    else inputs.find(({ name }) => name in reading.problems)?.focus();
  }

  function takeAlternative(alternative: FollowUp): void {
    if (alternative.tool !== tool.name) {
      page?.start(alternative);
      return;
    }
    // An alternative is a whole call, so whatever it leaves out is cleared.
    const cleared = Object.fromEntries(Object.keys(given).map((name) => [name, null]));
    call.mutate({ ...cleared, ...alternative.arguments });
  }

  return (
    <form
      ref={form}
      aria-label={tool.title}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) check();
      }}
    >
      <Stack gap="md">
        <div className={classes.fields}>
          {fields.map((field) => {
            const problem = problems[field.name];
            return (
              <div key={field.name} data-full-width={FULL_WIDTH.includes(field.control) || undefined}>
                <FieldInput
                  field={field}
                  entry={entries[field.name] ?? ''}
                  error={problem && say(problem)}
                  onChange={(entry) => {
                    change(field.name, entry);
                    setProblems({ ...problems, [field.name]: undefined });
                  }}
                />
              </div>
            );
          })}
        </div>
        {call.error && <ErrorNotice error={call.error} />}
        {call.data && (
          <Notice tone="warning" urgent>
            <Stack gap="xs">
              {call.data.reason}
              <FollowUpContext value={{ busy, start: takeAlternative }}>
                <FollowUpButtons followUps={call.data.alternatives} />
              </FollowUpContext>
            </Stack>
          </Notice>
        )}
        <Group gap="xs">
          <BusyButton type="submit" busy={busy} working={call.isPending}>
            {submitLabel}
          </BusyButton>
          {secondary}
        </Group>
      </Stack>
    </form>
  );
}
