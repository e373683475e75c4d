import type { Field, FieldMeta, ImportChoices, ImportKind } from '@atrium/contracts';
import { Checkbox, NativeSelect, Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Filter } from '../forms/filter.js';
import { useSay } from '../language/locale.js';
import { Notice } from '../ui/notice.js';
import classes from './imports.module.css';
import { text } from './messages.js';
import type { Draft } from './requests.js';
import type { Layout } from './use-preview.js';

export interface DraftProps {
  draft: Draft;
  onChange: (changes: (now: Draft) => Partial<Draft>) => void;
}

const WINDOWS_PAGES = [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258];
const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'gb18030',
  'big5',
  'iso-8859-2',
  ...WINDOWS_PAGES.map((page) => `windows-${page}`),
];

function toField(name: string, { kind, label, choices = [] }: FieldMeta): Field {
  const typed = kind === 'month' || kind === 'date' || kind === 'currency' ? kind : 'line';
  return { name, label, choices, required: false, control: choices.length > 0 ? 'choice' : typed };
}

export function ImportOptions({
  kind,
  layout,
  draft,
  onChange,
}: DraftProps & { kind: ImportKind; layout: Layout | undefined }): ReactNode {
  const say = useSay();
  const chosen = draft.settings.encoding ?? '';
  const detected = chosen ? undefined : layout?.encoding;
  return (
    <div className={classes.grid}>
      {Object.entries(kind.options).map(([name, meta]) => (
        <Filter
          key={name}
          field={toField(name, meta)}
          hint={say(text.ifFileHasNone())}
          value={draft.options[name] || undefined}
          onChange={(value) =>
            onChange(({ options }) => ({
              options: { ...options, [name]: typeof value === 'string' ? value : '' },
            }))
          }
        />
      ))}
      {(chosen || detected) && (
        <NativeSelect
          label={say(text.encoding())}
          description={say(text.ifGarbled())}
          value={chosen}
          data={[
            { value: '', label: say(detected ? text.detected({ encoding: detected }) : text.detect()) },
            ...ENCODINGS.map((value) => ({ value, label: value })),
          ]}
          onChange={({ currentTarget: { value } }) =>
            onChange(({ settings }) => ({ settings: { ...settings, encoding: value } }))
          }
        />
      )}
    </div>
  );
}

export function Reapply({ heldBack, draft, onChange }: DraftProps & { heldBack: number }): ReactNode {
  const say = useSay();
  const isOn = Boolean(draft.settings.reapply);
  if (heldBack === 0 && !isOn) return null;
  return (
    <Checkbox
      label={say(text.reapply())}
      description={say(text.reapplyHint())}
      checked={isOn}
      onChange={() =>
        onChange(({ settings }) => ({ settings: { ...settings, reapply: isOn ? '' : 'true' } }))
      }
    />
  );
}

/** No answer is chosen beforehand, since that would be a guess. */
export function Questions({
  questions,
  draft,
  onChange,
}: DraftProps & { questions: ImportChoices }): ReactNode {
  const say = useSay();
  return (
    <>
      {questions.some(({ parameter }) => !draft.settings[parameter]) && (
        <Notice tone="info" urgent>
          {say(text.ambiguous())}
        </Notice>
      )}
      {questions.map(({ parameter, question, options }) => (
        <Radio.Group
          key={parameter}
          label={question}
          value={draft.settings[parameter] ?? null}
          onChange={(value) =>
            onChange(({ settings }) => ({ settings: { ...settings, [parameter]: value } }))
          }
        >
          <Stack gap={8} mt={8}>
            {options.map((option) => (
              <Radio key={option.value} {...option} />
            ))}
          </Stack>
        </Radio.Group>
      ))}
    </>
  );
}
