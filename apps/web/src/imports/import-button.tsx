import type { Arguments, ImportKind } from '@atrium/contracts';
import { Button, type ButtonProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useIsMutating } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import { useSay } from '../language/locale.js';
import { Dialog } from '../ui/dialog.js';
import { ImportView } from './import-view.js';
import { text } from './messages.js';
import { IMPORTING, optionsAmong, useImportKinds } from './requests.js';

interface Opening {
  kind: ImportKind;
  options: Record<string, string>;
}

const OpenImport = createContext<(opening: Opening) => void>(() => undefined);

/** Holds the dialog, which must outlast its button: an import can finish the checklist that offered it. */
export function ImportProvider({ children }: { children: ReactNode }): ReactNode {
  const say = useSay();
  const phone = useMediaQuery('(max-width: 36em)');
  const importing = useIsMutating({ mutationKey: IMPORTING }) > 0;
  const [{ opened, count, opening }, setDialog] = useState<{
    opened: boolean;
    count: number;
    opening?: Opening;
  }>({
    opened: false,
    count: 0,
  });
  const close = (): void => setDialog({ opened: importing, count, opening });
  return (
    <OpenImport value={(next) => setDialog({ opened: true, count: count + 1, opening: next })}>
      {children}
      <Dialog
        opened={opened}
        onClose={close}
        title={opening && say(text.importOf({ kind: opening.kind.title }))}
        size={900}
        fullScreen={phone}
        closeOnClickOutside={false}
      >
        {opening && <ImportView key={count} {...opening} onClose={close} />}
      </Dialog>
    </OpenImport>
  );
}

interface Props extends Pick<ButtonProps, 'size' | 'variant'> {
  page: string;
  input?: Arguments;
}

/** One for each kind that belongs to the page. */
export function ImportButtons({ page, input = {}, ...look }: Props): ReactNode {
  const say = useSay();
  const open = use(OpenImport);
  const kinds = useImportKinds().filter(({ pages }) => pages.includes(page));
  return kinds.map((kind) => {
    const name = say(text.importOf({ kind: kind.title }));
    return (
      <Button
        key={kind.kind}
        variant="default"
        {...look}
        aria-label={name}
        leftSection={<Upload size={15} />}
        onClick={() => open({ kind, options: optionsAmong(input, kind.options) })}
      >
        {kinds.length > 1 ? name : say(text.import())}
      </Button>
    );
  });
}
