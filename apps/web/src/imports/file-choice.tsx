import { type ImportKind, MEGABYTE } from '@atrium/contracts';
import { format } from '@atrium/messages';
import { Button, FileButton, Text } from '@mantine/core';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useSay } from '../language/locale.js';
import { FileDrop } from '../ui/file-drop.js';
import classes from './imports.module.css';
import { text } from './messages.js';

interface Props {
  kind: ImportKind;
  file: File | undefined;
  onChange: (file: File) => void;
}

export function FileChoice({ kind, file, onChange }: Props): ReactNode {
  const say = useSay();
  const reset = useRef<() => void>(null);
  const { columns, extensions, limits } = kind;
  const Icon = file ? FileSpreadsheet : Upload;

  function take(chosen: File | null | undefined): void {
    if (chosen) onChange(chosen);
    // The same file, once corrected, must count as a new choice.
    reset.current?.();
  }

  return (
    <>
      {!file && <Text size="sm">{kind.description}</Text>}
      <FileDrop invitation={say(text.dropHere())} onFiles={([first]) => take(first)}>
        <div className={classes.drop} data-chosen={file ? true : undefined}>
          <Icon size={file ? 20 : 28} strokeWidth={1.5} aria-hidden />
          <span className={classes.filename}>{file?.name ?? say(text.dropOrChoose())}</span>
          <FileButton resetRef={reset} accept={extensions.join(',')} onChange={take}>
            {(props) => (
              <Button
                {...props}
                data-autofocus
                variant={file ? 'default' : 'filled'}
                size={file ? 'xs' : 'sm'}
              >
                {say(file ? text.chooseAnother() : text.choose())}
              </Button>
            )}
          </FileButton>
          {!file && (
            <Text size="xs" c="dimmed">
              {say(
                text.limits({
                  types: extensions.join(', '),
                  megabytes: Math.floor(limits.bytes / MEGABYTE),
                  rows: format.number(limits.rows),
                }),
              )}
            </Text>
          )}
        </div>
      </FileDrop>
      {!file && columns.length > 0 && (
        <Text size="xs" c="dimmed">
          {say(text.knownColumns({ columns: format.list(columns.map(({ label }) => label)) }))}
        </Text>
      )}
    </>
  );
}
