import { type Feedback, feedbackSchema, LONGEST_COMMENT } from '@atrium/contracts';
import { Button, Group, Stack, Text, Textarea, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { MessageSquareShare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { requestJson } from '../api/http.js';
import { useSay } from '../language/locale.js';
import { BusyButton } from '../ui/busy-button.js';
import { Dialog } from '../ui/dialog.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Loading } from '../ui/loading.js';
import { commonText } from '../ui/messages.js';
import { Notice } from '../ui/notice.js';
import { PlainForm } from '../ui/plain-form.js';
import classes from './feedback.module.css';
import { text } from './messages.js';

export function FeedbackButton({ turnId }: { turnId: string }): ReactNode {
  const say = useSay();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <UnstyledButton className={classes.button} onClick={open}>
        <MessageSquareShare size={13} aria-hidden />
        {say(text.give())}
      </UnstyledButton>
      <Dialog
        opened={opened}
        onClose={close}
        title={say(text.title())}
        size={560}
        closeOnClickOutside={false}
      >
        <Sharing turnId={turnId} onClose={close} />
      </Dialog>
    </>
  );
}

/** The host says what it would share, so the person agrees to just those words. */
function Sharing({ turnId, onClose }: { turnId: string; onClose: () => void }): ReactNode {
  const say = useSay();
  const queries = useQueryClient();
  const path = `/api/feedback/${turnId}`;
  const queryKey = ['feedback', turnId];
  const [comment, setComment] = useState('');
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => requestJson(path, feedbackSchema, { signal }),
  });
  const change = useMutation({
    mutationFn: (shares: boolean) =>
      requestJson(path, feedbackSchema, shares ? { body: { comment } } : { method: 'DELETE' }),
    onSuccess: (now) => queries.setQueryData(queryKey, now),
  });
  if (!data) return error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={3} height={48} />;

  if (data.shared) {
    return (
      <Stack>
        <Notice tone="success" urgent>
          {say(text.shared())}
        </Notice>
        <SharedWords feedback={data} />
        {change.error && <ErrorNotice error={change.error} />}
        <Group gap="xs">
          <Button variant="default" onClick={onClose}>
            {say(commonText.close())}
          </Button>
          <BusyButton variant="default" busy={change.isPending} onClick={() => change.mutate(false)}>
            {say(text.takeBack())}
          </BusyButton>
        </Group>
      </Stack>
    );
  }
  return (
    <PlainForm
      submitLabel={say(text.share())}
      sending={change}
      onSubmit={() => change.mutate(true)}
      onCancel={onClose}
    >
      <Text size="sm">{say(text.about())}</Text>
      <SharedWords feedback={data} />
      <Textarea
        label={say(text.comment())}
        description={say(text.commentHint())}
        autosize
        minRows={3}
        maxRows={8}
        maxLength={LONGEST_COMMENT}
        value={comment}
        onChange={(event) => setComment(event.currentTarget.value)}
      />
    </PlainForm>
  );
}

function SharedWords({ feedback: { message, reply, comment } }: { feedback: Feedback }): ReactNode {
  const say = useSay();
  const parts = [
    [say(text.message()), message],
    [say(text.reply()), reply ?? say(text.withheld())],
    [say(text.comment()), comment],
  ].filter(([, words]) => words);
  return (
    <dl className={classes.words}>
      {parts.map(([label, words]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
