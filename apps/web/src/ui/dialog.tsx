import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { commonText } from './messages.js';

type Props = Pick<
  ModalProps,
  'opened' | 'onClose' | 'title' | 'size' | 'fullScreen' | 'centered' | 'closeOnClickOutside' | 'children'
>;

export function Dialog({ title, children, ...modal }: Props): ReactNode {
  const say = useSay();
  return (
    <Modal.Root {...modal} padding="lg">
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content radius={modal.fullScreen ? 0 : 'lg'}>
        {/* Its <header> would otherwise be a second banner landmark. */}
        <Modal.Header role="none">
          <Modal.Title fw={650} fz="lg">
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={say(commonText.close())} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
