import { type Arguments, fieldsOf, type ToolInfo } from '@atrium/contracts';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CardBlocks } from '../cards/card-view.js';
import { useDescribeArguments } from '../forms/describe-arguments.js';
import { useSay } from '../language/locale.js';
import { Notice } from '../ui/notice.js';
import { changesBetween } from './edits.js';
import { text } from './messages.js';
import type { Conflict } from './use-change.js';

interface Props {
  tool: ToolInfo;
  conflict: Conflict;
  onReapply: (conflict: Conflict, theirs: Arguments) => void;
  secondary: ReactNode;
}

/** Sets what each of two admins changed side by side. */
export function ConflictView({ tool, conflict, onReapply, secondary }: Props): ReactNode {
  const say = useSay();
  const describeArguments = useDescribeArguments();
  const { reason, opened, mine, theirs } = conflict;
  const sides = [
    { label: say(text.whenOpened()), values: opened },
    ...(theirs ? [{ label: say(text.theirChange()), values: changesBetween(opened, theirs) }] : []),
    { label: say(text.yourChange()), values: changesBetween(opened, mine) },
  ];
  const worded = (name: string, values: Arguments): string =>
    name in values
      ? (describeArguments(tool, { [name]: values[name] })[0]?.value ?? say(text.cleared()))
      : '';
  const rows = fieldsOf(tool)
    .filter(({ name }) => sides.slice(1).some(({ values }) => name in values))
    .map(({ name, label }) => ({ cells: [label, ...sides.map(({ values }) => worded(name, values))] }));
  const columns = [{ label: say(text.field()) }, ...sides.map(({ label }) => ({ label }))];

  return (
    <>
      <Notice tone="warning" urgent>
        {reason}
      </Notice>
      <CardBlocks blocks={[{ type: 'table', columns, rows }]} />
      {theirs && <Text size="sm">{say(text.reapplyHint())}</Text>}
      <Group gap="xs">
        {theirs && (
          <Button onClick={(event) => event.detail < 2 && onReapply(conflict, theirs)}>
            {say(text.reapply())}
          </Button>
        )}
        {secondary}
      </Group>
    </>
  );
}
