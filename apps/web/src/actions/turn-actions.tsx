import type { Action, FollowUp } from '@atrium/contracts';
import { UnstyledButton } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ArrowDown, CheckCheck, ListChecks } from 'lucide-react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { useSay } from '../language/locale.js';
import { BusyButton } from '../ui/busy-button.js';
import { Notice } from '../ui/notice.js';
import type { ActionCommands } from './action-commands.js';
import { ActionPanel, panelIdOf } from './action-panel.js';
import { text } from './messages.js';
import classes from './turn-actions.module.css';

interface Props {
  actions: Action[];
  /** Each completes one of them. */
  choices: FollowUp[];
  /** The ids of those that a later turn shows again. */
  moved: string[];
  commands: ActionCommands;
}

/** A turn's actions. While several wait they are a plan, which one press confirms. */
export function TurnActions({ actions, choices, moved, commands }: Props): ReactNode {
  const say = useSay();
  const group = useRef<HTMLDivElement>(null);
  // A step that is being edited shows a form, not the terms that a press would confirm.
  const [edits, setEdits] = useState(0);
  const hold = useCallback(() => {
    setEdits((count) => count + 1);
    return () => setEdits((count) => count - 1);
  }, []);
  const confirmation = useMutation({ mutationFn: commands.confirm });
  const ids = actions
    .filter(({ id, status }) => status === 'waiting' && !moved.includes(id))
    .map(({ id }) => id);
  const isPlan = ids.length > 1;
  const hasChange = actions.some(({ status }) => ['done', 'confirmed', 'unknown'].includes(status));

  function confirmAll(): void {
    // The button goes away, and would take the focus with it.
    group.current?.focus({ preventScroll: true });
    confirmation.mutate(ids);
  }

  const heading = say(text.plan({ count: ids.length }));
  return (
    <div
      ref={group}
      tabIndex={-1}
      className={classes.actions}
      {...(isPlan && { role: 'group', 'aria-label': heading })}
    >
      {isPlan && (
        <p className={classes.heading}>
          <ListChecks size={16} aria-hidden />
          {heading}
        </p>
      )}
      {/* Keyed by place, so that an edit's new action takes over the old one's panel and its focus. */}
      {actions.map((action, index) =>
        moved.includes(action.id) ? (
          <Pointer key={index} action={action} />
        ) : (
          <ActionPanel
            key={index}
            action={action}
            choices={choices.filter(({ tool }) => tool === action.tool)}
            commands={commands}
            plan={isPlan ? { hold } : undefined}
            isBesideChange={hasChange}
          />
        ),
      )}
      {confirmation.data && !hasChange && <Notice tone="warning">{confirmation.data}</Notice>}
      {isPlan && (
        <div className={classes.footer}>
          <BusyButton
            busy={commands.busy || confirmation.isPending || edits > 0}
            working={confirmation.isPending}
            leftSection={<CheckCheck size={16} />}
            onClick={confirmAll}
          >
            {say(text.confirmAll())}
          </BusyButton>
          {edits > 0 && <span>{say(text.finishEditing())}</span>}
        </div>
      )}
    </div>
  );
}

function Pointer({ action: { id, title } }: { action: Action }): ReactNode {
  const say = useSay();
  return (
    <UnstyledButton
      className={classes.pointer}
      onClick={() => document.getElementById(panelIdOf(id))?.focus()}
    >
      <ArrowDown size={14} aria-hidden />
      {say(text.shownBelow({ title }))}
    </UnstyledButton>
  );
}
