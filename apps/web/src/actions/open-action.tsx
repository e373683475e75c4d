import { type Action, fieldsOf, type FollowUp, missingRecord } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Check, PenLine } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { CardContent } from '../cards/card-view.js';
import { useDescribeArguments } from '../forms/describe-arguments.js';
import { RecordPrompt } from '../forms/record-prompt.js';
import { RefusalNotice } from '../forms/refusal-notice.js';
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
  /** Answers to the one question that it leaves open. They take the place of its form. */
  choices: FollowUp[];
  commands: ActionCommands;
  plan: Plan | undefined;
  /** Called when the control that has the focus is about to go. */
  holdFocus: () => void;
}

/** An action that the person has yet to complete, confirm or cancel. */
export function OpenAction({ action, choices, commands, plan, holdFocus }: Props): ReactNode {
  const say = useSay();
  const describeArguments = useDescribeArguments();
  const { isPending: toolsLoading } = useTools();
  const tool = useTool(action.tool);
  const [editing, setEditing] = useState(false);
  const decision = useMutation({
    mutationFn: (choice: 'confirm' | 'cancel') =>
      choice === 'confirm' ? commands.confirm([action.id]) : commands.cancel(action.id),
  });
  const answer = useMutation({
    mutationFn: (choice: FollowUp) => commands.edit(action.id, choice.arguments),
  });
  const hold = editing ? plan?.hold : undefined;
  useEffect(() => hold?.(), [hold]);
  const busy = commands.busy || decision.isPending || answer.isPending;
  const incomplete = action.status === 'incomplete';
  const asks =
    choices.length > 0 &&
    incomplete &&
    action.missing?.some((name) => choices.every((choice) => name in choice.arguments));
  const record = incomplete && tool && missingRecord(tool, action.arguments);
  // Under "Cancel a room booking", a button called Cancel could mean yes.
  const actsOnRecord = Object.entries(tool?.fields ?? {}).some(
    ([name, { kind, listedBy }]) => kind === 'record' && (listedBy || name in action.arguments),
  );
  const cancelLabel = actsOnRecord ? text.leaveAsIs() : commonText.cancel();

  function decide(choice: 'confirm' | 'cancel'): void {
    holdFocus();
    decision.mutate(choice);
  }

  function stopEditing(): void {
    holdFocus();
    setEditing(false);
  }

  const error = decision.error ?? answer.error;
  const failure = error && <ErrorNotice error={error} />;
  const editButton = (
    <BusyButton
      variant="default"
      busy={busy}
      leftSection={<PenLine size={15} />}
      onClick={() => setEditing(true)}
    >
      {say(text.edit())}
    </BusyButton>
  );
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

  if (asks && !editing) {
    const refused = answer.data && refusalIn(answer.data);
    const known = describeArguments(tool, action.arguments);
    return (
      <>
        <CardContent
          card={{ title: action.title, blocks: known.length > 0 ? [{ type: 'facts', items: known }] : [] }}
        />
        {refused && <RefusalNotice refusal={refused} />}
        {failure}
        <div className={classes.buttons}>
          {choices.map((choice, index) => (
            <BusyButton
              key={index}
              busy={busy}
              working={answer.isPending && answer.variables === choice}
              onClick={() => {
                holdFocus();
                answer.mutate(choice);
              }}
            >
              {choice.label}
            </BusyButton>
          ))}
          {tool && !record && editButton}
          {cancelButton}
        </div>
      </>
    );
  }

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
            incomplete && !asks ? (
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
        {!incomplete && tool && fieldsOf(tool).length > 0 && editButton}
        {cancelButton}
      </div>
    </>
  );
}
