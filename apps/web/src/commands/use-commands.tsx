import { type PromptInfo, promptListSchema, promptTextSchema } from '@atrium/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type AriaAttributes, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { requestJson } from '../api/http.js';
import { useLocale } from '../language/locale.js';
import { hasWords } from '../tools/search.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { CommandDialog } from './command-dialog.js';
import { CommandList } from './command-list.js';

interface Commands {
  /** Goes above the message box. */
  view: ReactNode;
  boxProps: AriaAttributes;
  /** True if the key was meant for the list. */
  takesKey: (event: KeyboardEvent) => boolean;
}

/**
 * Offers the servers' prompts while the draft is a slash and a word. A department's is run. Any other's text becomes
 * the draft and is not sent, since an outside server wrote it.
 */
export function useCommands(
  draft: string,
  setDraft: (draft: string) => void,
  run: (command: string) => void,
): Commands {
  const id = useId();
  const typed = /^\/(\S*)$/.exec(draft)?.[1];
  const [cursor, setCursor] = useState({ draft, place: 0, dismissed: false });
  const [asking, setAsking] = useState<PromptInfo>();
  const listed = useQuery({
    queryKey: ['prompts', useLocale()],
    queryFn: ({ signal }) => requestJson('/api/prompts', promptListSchema, { signal }),
    enabled: typed !== undefined,
  });
  const write = useMutation({
    mutationFn: ({ name, given }: { name: string; given: Record<string, string> }) =>
      requestJson(`/api/prompts/${encodeURIComponent(name)}`, promptTextSchema, { body: given }),
    onSuccess({ text }) {
      setDraft(text);
      setAsking(undefined);
    },
  });

  if (cursor.draft !== draft) setCursor({ draft, place: 0, dismissed: false });
  const isOffered = typed !== undefined && !cursor.dismissed;
  const prompts = isOffered
    ? (listed.data?.prompts ?? []).filter(({ name, title = '' }) => hasWords([name, title], typed))
    : [];
  const active = prompts[cursor.place];
  const error = isOffered && !asking && (listed.error ?? write.error);

  function pick(prompt: PromptInfo): void {
    write.reset();
    if (prompt.isCommand && prompt.arguments?.some(({ required }) => required)) setDraft(`/${prompt.name} `);
    else if (prompt.isCommand) run(`/${prompt.name}`);
    else if (prompt.arguments?.length) setAsking(prompt);
    else write.mutate({ name: prompt.name, given: {} });
  }

  function takesKey(event: KeyboardEvent): boolean {
    const move = (by: number): void =>
      setCursor({ ...cursor, place: (cursor.place + by + prompts.length) % prompts.length });
    if (isOffered && listed.isLoading && event.key === 'Enter') event.preventDefault();
    if (!active || event.shiftKey) return event.defaultPrevented;
    if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else if (event.key === 'Enter') pick(active);
    else if (event.key === 'Tab' && active.isCommand) setDraft(`/${active.name} `);
    else if (event.key === 'Escape') setCursor({ ...cursor, dismissed: true });
    else return false;
    event.preventDefault();
    return true;
  }

  return {
    takesKey,
    boxProps: active
      ? { 'aria-controls': id, 'aria-autocomplete': 'list', 'aria-activedescendant': id + active.name }
      : {},
    view: (
      <>
        {error && <ErrorNotice error={error} />}
        {prompts.length > 0 && <CommandList id={id} prompts={prompts} active={active} onPick={pick} />}
        <CommandDialog
          prompt={asking}
          busy={write.isPending}
          error={write.error}
          onSubmit={(name, given) => write.mutate({ name, given })}
          onClose={() => {
            setAsking(undefined);
            write.reset();
          }}
        />
      </>
    ),
  };
}
