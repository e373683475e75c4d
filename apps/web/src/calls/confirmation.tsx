import { type Card, fieldsOf, type ToolInfo } from '@atrium/contracts';
import { Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Check, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { statusText, text as actionText } from '../actions/messages.js';
import { describeError } from '../api/api-error.js';
import { CardContent } from '../cards/card-view.js';
import { useDescribeArguments } from '../forms/describe-arguments.js';
import { useSay } from '../language/locale.js';
import type { Proposal } from '../tools/requests.js';
import { BusyButton } from '../ui/busy-button.js';
import { commonText } from '../ui/messages.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';
import type { Change } from './use-change.js';

interface Props {
  tool: ToolInfo;
  change: Change;
  proposal: Proposal;
  note?: string;
  onClose: () => void;
}

export function Confirmation({ tool, change, proposal, note, onClose }: Props): ReactNode {
  const say = useSay();
  const describeArguments = useDescribeArguments();
  // From then on an edit is not offered, since under its new key it could act a second time.
  const [inDoubt, setInDoubt] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => change.confirm(proposal),
    onError: () => setInDoubt(true),
  });
  const card: Card = proposal.answer?.card ?? {
    title: tool.title,
    blocks: [{ type: 'facts', items: describeArguments(tool, proposal.input) }],
  };

  return (
    <>
      {note && (
        <Notice tone="warning" urgent>
          {note}
        </Notice>
      )}
      {inDoubt ? (
        <Notice key="doubt" tone="warning" urgent>
          <b>{say(statusText.unknown())}</b>
          {error && <div>{say(describeError(error))}</div>}
          <div>{say(tool.previews ? text.safeToRepeat() : actionText.answerLost())}</div>
        </Notice>
      ) : (
        <Notice tone="info">{say(text.notYet())}</Notice>
      )}
      <CardContent card={{ ...card, followUps: [] }} under={tool.title} />
      <Group gap="xs">
        {(!inDoubt || tool.previews) && (
          <BusyButton busy={isPending} working={isPending} leftSection={<Check size={16} />} onClick={mutate}>
            {say(inDoubt ? commonText.tryAgain() : actionText.confirm())}
          </BusyButton>
        )}
        {!inDoubt && fieldsOf(tool).length > 0 && (
          <BusyButton
            variant="default"
            busy={isPending}
            leftSection={<PenLine size={15} />}
            onClick={() => change.edit(proposal.input)}
          >
            {say(actionText.edit())}
          </BusyButton>
        )}
        <BusyButton variant="default" busy={isPending} onClick={onClose}>
          {say(inDoubt ? commonText.close() : actionText.leaveAsIs())}
        </BusyButton>
      </Group>
    </>
  );
}
