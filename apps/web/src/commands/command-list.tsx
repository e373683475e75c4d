/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A <datalist> cannot serve a <textarea>. */
import type { PromptInfo } from '@atrium/contracts';
import { Box, UnstyledButton } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { useSay } from '../language/locale.js';
import classes from './commands.module.css';
import { text } from './messages.js';

interface Props {
  id: string;
  prompts: PromptInfo[];
  active: PromptInfo | undefined;
  onPick: (prompt: PromptInfo) => void;
}

/** The focus stays in the message box, whose keys move through this list. */
export function CommandList({ id, prompts, active, onPick }: Props): ReactNode {
  const say = useSay();
  const activeId = id + (active?.name ?? '');
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);
  return (
    <Box id={id} role="listbox" aria-label={say(text.commands())} className={classes.list}>
      {prompts.map((prompt) => (
        <UnstyledButton
          key={prompt.name}
          id={id + prompt.name}
          role="option"
          aria-selected={prompt === active}
          tabIndex={prompt === active ? 0 : -1}
          className={classes.command}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(prompt)}
        >
          <b>/{prompt.name}</b>{' '}
          {prompt.isCommand && prompt.arguments?.map(({ name }) => <i key={name}>[{name}]</i>)}
          <span>{prompt.title ?? prompt.description}</span>
        </UnstyledButton>
      ))}
    </Box>
  );
}
