import { type Arguments, type FollowUp, missingRecord, type ToolInfo, type Turn } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { text } from '../tools/messages.js';
import { ToolPicker } from '../tools/tool-picker.js';
import { Dialog } from '../ui/dialog.js';
import { applyChanges } from './entries.js';
import { RecordPrompt } from './record-prompt.js';
import { refusalIn } from './refusal.js';
import { ToolForm } from './tool-form.js';

export interface OpenForm {
  tool: ToolInfo;
  given: Arguments;
}

interface Props {
  opened: boolean;
  /** Without one, the dialog lists every tool. */
  form: OpenForm | undefined;
  onShow: (form?: OpenForm) => void;
  onClose: () => void;
  call: (call: FollowUp) => Promise<Turn>;
}

export function FormsDialog({ opened, form, onShow, onClose, call }: Props): ReactNode {
  const say = useSay();
  const phone = useMediaQuery('(max-width: 36em)');
  const record = form && missingRecord(form.tool, form.given);

  return (
    <Dialog
      opened={opened}
      onClose={onClose}
      title={form?.tool.title ?? say(text.forms())}
      size={620}
      fullScreen={phone}
    >
      {!form && <ToolPicker onPick={(tool) => onShow({ tool, given: {} })} />}
      {record && <RecordPrompt record={record} />}
      {form && !record && (
        <ToolForm
          key={form.tool.name}
          {...form}
          takesFocus
          submitLabel={say(form.tool.writes ? text.review() : text.show())}
          submit={(changes) =>
            call({
              label: form.tool.title,
              tool: form.tool.name,
              arguments: applyChanges(form.given, changes),
            }).then(refusalIn)
          }
          onAccepted={onClose}
          secondary={
            <Button variant="default" onClick={() => onShow()}>
              {say(text.back())}
            </Button>
          }
        />
      )}
    </Dialog>
  );
}
