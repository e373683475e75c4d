import { EXPORT_FORMATS, type ImportKind, type ImportResult } from '@atrium/contracts';
import { format, type Message } from '@atrium/messages';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CardBlocks } from '../cards/card-view.js';
import { FileBlock } from '../cards/file-block.js';
import { useSay } from '../language/locale.js';
import { ImportNotes } from './import-notes.js';
import classes from './imports.module.css';
import { countText, formatText, text } from './messages.js';
import { importPath } from './requests.js';

/** What a dry run would do, or what an import did. */
export function ImportOutcome({ kind, result }: { kind: ImportKind; result: ImportResult }): ReactNode {
  const say = useSay();
  const { importId, dryRun, added, updated, unchanged, rejectedCount, rejected, changes, notes } = result;
  const when = { when: dryRun ? 'before' : 'after' };
  const figure = (label: Message, count: number): { label: string; value: string } => ({
    label: say(label),
    value: say(format.number(count)),
  });
  const items = [
    figure(countText.added(when), added),
    figure(countText.updated(when), updated),
    figure(countText.unchanged(), unchanged),
    { ...figure(countText.rejected(), rejectedCount), tone: rejectedCount ? ('danger' as const) : undefined },
  ];

  return (
    <>
      <CardBlocks blocks={[{ type: 'facts', layout: 'figures', items }]} />
      <ImportNotes notes={notes} />
      <Lines
        title={say(text.rejectedRows())}
        total={rejectedCount}
        labels={[say(text.reason())]}
        rows={rejected.map(({ line, reason }) => [String(line), reason])}
      >
        {EXPORT_FORMATS.map((type) => (
          <FileBlock
            key={type}
            block={{
              type: 'file',
              label: say(formatText[type]()),
              path: `${importPath(kind, importId, 'rejected')}?format=${type}`,
            }}
          />
        ))}
      </Lines>
      <Lines
        title={say(text.changes(when))}
        total={added + updated}
        labels={[say(text.change()), say(text.record())]}
        rows={changes.map(({ line, change, summary }) => [
          String(line),
          say(countText[change](when)),
          summary,
        ])}
      />
    </>
  );
}

interface LinesProps {
  title: string;
  total: number;
  /** Of the columns after the line's number. */
  labels: string[];
  rows: string[][];
  children?: ReactNode;
}

function Lines({ title, total, labels, rows, children }: LinesProps): ReactNode {
  const say = useSay();
  if (rows.length === 0) return null;
  const columns = [say(text.line()), ...labels].map((label) => ({ label }));
  return (
    <div className={classes.part}>
      <Group gap="xs">
        <h3 className={classes.heading}>{title}</h3>
        <Text size="sm" c="dimmed" flex={1}>
          {total > rows.length &&
            say(text.firstOf({ shown: format.number(rows.length), total: format.number(total) }))}
        </Text>
        {children}
      </Group>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section className={classes.lines} aria-label={title} tabIndex={0}>
        <CardBlocks blocks={[{ type: 'table', columns, rows: rows.map((cells) => ({ cells })) }]} />
      </section>
    </div>
  );
}
