import type { FieldMeta } from '@atrium/contracts';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FollowUpButton } from '../cards/follow-ups.js';
import { useSay } from '../language/locale.js';
import { useTool } from '../tools/use-tools.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';

/** Stands in for a form whose tool needs a record: the list's rows start the tool with its id. */
export function RecordPrompt({ record }: { record: FieldMeta }): ReactNode {
  const say = useSay();
  const list = useTool(record.listedBy);
  if (!list) return <Notice tone="warning">{say(text.noList())}</Notice>;
  return (
    <Notice tone="info">
      <Stack gap="xs" align="flex-start">
        {say(text.pickRecord())}
        <FollowUpButton followUp={{ label: list.title, tool: list.name, arguments: {} }} />
      </Stack>
    </Notice>
  );
}
