import type { Action } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Check, PenLine } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { CardContent } from '../cards/card-view.js';
import { fieldsOf, missingRecord } from '../forms/fields.js';
import { RecordPrompt } from '../forms/record-prompt.js';
import { refusalIn } from '../forms/refusal.js';
import { ToolForm } from '../forms/tool-form.js';
import { useSay } from '../language/locale.js';
import { useTool, useTools } from '../tools/use-tools.js';
import { BusyButton } from '../ui/busy-button.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { commonText } from '../ui/messages.js';
import { Notice } from '../ui/notice.js';
import type { ActionCommands, Plan } from './action-commands.js';
import classes from './action-panel.module.css';
import { ActionTerms } from './action-terms.js';
import { text } from './messages.js';

interface Props {
  action: Action;
  commands: ActionCommands;
  plan: Plan | undefined;
  /** Called when the control that has the focus is about to go. */
  holdFocus: () => void;
}

/** An action that the person has yet to complete, confirm or cancel. */
export function OpenAction({ action, commands, plan, holdFocus }: Props): ReactNode {
  const say = useSay();
  const { isPending: toolsLoading } = useTools();
  const tool = useTool(action.tool);
  const [editing, setEditing] = useState(false);
  const decision = useMutation({
    mutationFn: (choice: 'confirm' | 'cancel') =>
      choice === 'confirm' ? commands.confirm([action.id]) : commands.cancel(action.id),
  });
  const hold = editing ? plan?.hold : undefined;
  useEffect(() => hold?.(), [hold]);
  const busy = commands.busy || decision.isPending;
  const incomplete = action.status === 'incomplete';
  const record = incomplete && tool && missingRecord(tool, action.arguments);
  // Under "Cancel a room booking", a button called Cancel could mean yes.
  const actsOnRecord = Object.values(tool?.fields ?? {}).some(({ kind }) => kind === 'record');
  const cancelLabel = actsOnRecord ? text.leaveAsIs() : commonText.cancel();

  function decide(choice: 'confirm' | 'cancel'): void {
    holdFocus();
    decision.mutate(choice);
  }

  function stopEditing(): void {
    holdFocus();
    setEditing(false);
  }

  const failure = decision.error && <ErrorNotice error={decision.error} />;
  const cancelButton = (
    <BusyButton
      variant="default"
      busy={busy}
      working={decision.isPending && decision.variables === 'cancel'}
      onClick={() => decide('cancel')}
    >
      {say(plan ? text.drop() : cancelLabel)}
    </BusyButton>
  );

  if (tool && !record && (incomplete || editing)) {
    return (
      <>
        <CardContent card={{ title: action.title, blocks: [] }} />
        <ToolForm
          tool={tool}
          given={action.arguments}
          takesFocus={editing}
          submitLabel={say(text.review())}
          submit={(changes) => commands.edit(action.id, changes).then(refusalIn)}
          onAccepted={stopEditing}
          secondary={
            incomplete ? (
              cancelButton
            ) : (
              <Button variant="default" onClick={stopEditing}>
                {say(text.discardEdit())}
              </Button>
            )
          }
        />
        {failure}
      </>
    );
  }

  return (
    <>
      <ActionTerms action={action} />
      {record && <RecordPrompt record={record} />}
      {incomplete &&
        !tool &&
        (toolsLoading ? (
          <Loading rows={2} height={36} />
        ) : (
          <Notice tone="warning">{say(text.noForm())}</Notice>
        ))}
      {failure}
      <div className={classes.buttons}>
        {!incomplete && !plan && (
          <BusyButton
            busy={busy}
            working={decision.isPending && decision.variables === 'confirm'}
            leftSection={<Check size={16} />}
            onClick={() => decide('confirm')}
          >
            {say(text.confirm())}
          </BusyButton>
        )}
        {!incomplete && tool && fieldsOf(tool).length > 0 && (
          <BusyButton
            variant="default"
            busy={busy}
            leftSection={<PenLine size={15} />}
            onClick={() => setEditing(true)}
          >
            {say(text.edit())}
          </BusyButton>
        )}
        {cancelButton}
      </div>
    </>
  );
}
