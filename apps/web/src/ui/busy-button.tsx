import { Button, type ButtonProps, Loader } from '@mantine/core';
import type { ReactNode, Ref } from 'react';

interface Props extends Pick<
  ButtonProps,
  'variant' | 'color' | 'size' | 'leftSection' | 'rightSection' | 'children'
> {
  /** Something is under way, so a click does nothing. */
  busy: boolean;
  /** It is this button's own work that is under way. */
  working?: boolean;
  type?: 'submit';
  ref?: Ref<HTMLButtonElement>;
  onClick?: () => void;
}

/** Unlike a disabled button, it keeps the keyboard's focus while it waits. */
export function BusyButton({ busy, working, leftSection, onClick, ...button }: Props): ReactNode {
  return (
    <Button
      {...button}
      aria-disabled={busy}
      style={busy ? { cursor: 'not-allowed', opacity: 0.65 } : undefined}
      leftSection={working ? <Loader size={16} color="currentColor" /> : leftSection}
      onClick={(event) => {
        // The second click of a double click may land on a button that has only just appeared.
        if (!busy && event.detail < 2) onClick?.();
      }}
    />
  );
}
