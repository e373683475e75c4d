import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { commonText } from './messages.js';

type Props = Pick<
  ModalProps,
  'opened' | 'onClose' | 'title' | 'size' | 'fullScreen' | 'centered' | 'children'
>;

export function Dialog({ title, children, ...modal }: Props): ReactNode {
  const say = useSay();
  return (
    <Modal.Root {...modal} radius={modal.fullScreen ? 0 : 'lg'} padding="lg">
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header>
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
