import { type ImportKind, rememberedMappingSchema } from '@atrium/contracts';
import { Anchor, NativeSelect, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request, requestJson } from '../api/http.js';
import { useSay } from '../language/locale.js';
import { ErrorNotice } from '../ui/error-notice.js';
import type { DraftProps } from './import-options.js';
import classes from './imports.module.css';
import { text } from './messages.js';
import { importPath, IMPORTS, type Mapping } from './requests.js';
import type { Layout } from './use-preview.js';

/** A column that takes one header is given up by the header that the person gave it to before. */
function corrected(kind: ImportKind, corrections: Mapping, header: string, key: string | null): Mapping {
  const isShared = key === null || kind.columns.some((column) => column.key === key && column.many);
  const kept = Object.entries(corrections).filter(([, held]) => isShared || held !== key);
  return Object.fromEntries([...kept, [header, key]]);
}

export function ColumnMapping({
  kind,
  layout: { headers, mapping },
  draft,
  onChange,
}: DraftProps & { kind: ImportKind; layout: Layout }): ReactNode {
  const say = useSay();
  const path = importPath(kind, 'mapping');
  const remembered = useQuery({
    queryKey: [...IMPORTS, kind.kind, 'mapping'],
    queryFn: ({ signal }) => requestJson(path, rememberedMappingSchema, { signal }),
  });
  const forget = useMutation({
    mutationFn: () => request(path, { method: 'DELETE' }),
    onSuccess() {
      onChange(() => ({}));
      return remembered.refetch();
    },
  });
  if (headers.length === 0) return null;
  const shown = { ...mapping, ...draft.corrections };
  const choices = [
    { value: '', label: say(text.skipColumn()) },
    ...kind.columns.map(({ key, label, required }) => ({
      value: key,
      label: required ? `${label} *` : label,
    })),
  ];

  return (
    <section className={classes.part}>
      <div>
        <h3 className={classes.heading}>{say(text.columns())}</h3>
        <Text size="sm" c="dimmed">
          {say(text.columnsHint())}{' '}
          {Object.keys(remembered.data?.mapping ?? {}).length > 0 && (
            <Anchor component="button" inherit underline="always" onClick={() => forget.mutate()}>
              {say(text.forgetMapping())}
            </Anchor>
          )}
        </Text>
      </div>
      {forget.error && <ErrorNotice error={forget.error} />}
      <div className={classes.grid} data-dense>
        {headers.map((header) => (
          <NativeSelect
            key={header}
            size="xs"
            label={header}
            data={choices}
            data-skipped={!shown[header] || undefined}
            value={shown[header] ?? ''}
            onChange={({ currentTarget: { value } }) =>
              onChange(({ corrections }) => ({
                corrections: corrected(kind, corrections, header, value || null),
              }))
            }
          />
        ))}
      </div>
    </section>
  );
}
