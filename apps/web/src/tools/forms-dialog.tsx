import type { Arguments, FollowUp, ToolInfo, Turn } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { applyChanges } from '../forms/entries.js';
import { missingRecord } from '../forms/fields.js';
import { RecordPrompt } from '../forms/record-prompt.js';
import { refusalIn } from '../forms/refusal.js';
import { ToolForm } from '../forms/tool-form.js';
import { useSay } from '../language/locale.js';
import { Dialog } from '../ui/dialog.js';
import { text } from './messages.js';
import { ToolPicker } from './tool-picker.js';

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
