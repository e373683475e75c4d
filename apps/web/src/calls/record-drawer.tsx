import { type Arguments, missingArguments, missingRecord, type ToolInfo } from '@atrium/contracts';
import { ActionIcon, Drawer, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CardContent } from '../cards/card-view.js';
import { FilePreview, usePreview } from '../cards/file-preview.js';
import { applyChanges } from '../forms/entries.js';
import { RecordPrompt } from '../forms/record-prompt.js';
import { ToolForm } from '../forms/tool-form.js';
import { ExportMenu } from '../imports/export-menu.js';
import { useLocale, useSay } from '../language/locale.js';
import { text as toolText } from '../tools/messages.js';
import { readQuery } from '../tools/requests.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { commonText } from '../ui/messages.js';
import { text } from './messages.js';
import classes from './record-drawer.module.css';

export interface Read {
  tool: ToolInfo;
  given: Arguments;
}

interface Props {
  opened: boolean;
  read: Read | undefined;
  /** A dialog lies above it, and has the keyboard. */
  covered: boolean;
  onBack: (() => void) | undefined;
  onClose: () => void;
}

/** Shows a read beside the page, and its file, such as a receipt, beside that. */
export function RecordDrawer({ opened, read, covered, onBack, onClose }: Props): ReactNode {
  const say = useSay();
  return (
    <Drawer.Root
      opened={opened}
      onClose={onClose}
      position="right"
      padding="lg"
      zIndex={190}
      closeOnEscape={!covered}
      classNames={{ content: classes.drawer, body: classes.body }}
    >
      <Drawer.Overlay backgroundOpacity={0.3} />
      <Drawer.Content>
        <Drawer.Header role="none" className={classes.header}>
          {onBack && (
            <ActionIcon aria-label={say(text.back())} onClick={onBack}>
              <ArrowLeft size={18} />
            </ActionIcon>
          )}
          <Drawer.Title fw={650} fz="lg">
            {read?.tool.title}
          </Drawer.Title>
          <Drawer.CloseButton aria-label={say(commonText.close())} />
        </Drawer.Header>
        <Drawer.Body>
          {read && <Asked key={JSON.stringify([read.tool.name, read.given])} {...read} />}
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}

function Asked({ tool, given }: Read): ReactNode {
  const say = useSay();
  const [typed, setTyped] = useState<Arguments>();
  const record = missingRecord(tool, given);
  if (record) return <RecordPrompt record={record} />;
  if (missingArguments(tool, given).length === 0) return <Answer tool={tool} given={given} />;
  return (
    <>
      <ToolForm
        tool={tool}
        given={given}
        submitLabel={say(toolText.show())}
        submit={(changes) => {
          setTyped(applyChanges(given, changes));
          return Promise.resolve(undefined);
        }}
      />
      {typed && <Answer tool={tool} given={typed} />}
    </>
  );
}

function Answer({ tool, given }: Read): ReactNode {
  const { data, error, refetch } = useQuery(readQuery(tool, given, useLocale()));
  const file = data?.card.blocks.find((block) => block.type === 'file');
  const preview = usePreview(file?.preview === false ? undefined : file?.path);
  if (error) return <ErrorNotice error={error} retry={refetch} />;
  if (!data) return <Loading rows={5} height={36} />;
  const { card } = data;
  return (
    <div className={classes.record}>
      <Stack gap="sm" miw={0}>
        <CardContent
          card={card.blocks.length > 0 ? card : { ...card, blocks: [{ type: 'note', text: data.text }] }}
          under={tool.title}
        />
        <div>
          <ExportMenu tool={tool} input={given} blocks={card.blocks} size="xs" />
        </div>
      </Stack>
      {file && preview && (
        <div className={classes.file}>
          <FilePreview preview={preview} label={file.label} />
        </div>
      )}
    </div>
  );
}
