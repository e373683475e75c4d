import { ActionIcon, type ActionIconProps, FileButton } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { Camera } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useSay } from '../language/locale.js';
import { commonText } from './messages.js';

/** Only on a touch screen, since elsewhere a browser would open its file picker instead. */
export function CameraButton({
  onPhoto,
  ...look
}: ActionIconProps & { onPhoto: (photo: File) => void }): ReactNode {
  const label = useSay()(commonText.takePhoto());
  const forgetPick = useRef<() => void>(null);
  if (!useMediaQuery('(pointer: coarse)', false, { getInitialValueInEffect: false })) return null;
  return (
    <FileButton
      accept="image/*"
      capture="environment"
      resetRef={forgetPick}
      onChange={(photo) => {
        if (photo) onPhoto(photo);
        forgetPick.current?.();
      }}
    >
      {(props) => (
        <ActionIcon {...props} {...look} aria-label={label} title={label}>
          <Camera size={18} />
        </ActionIcon>
      )}
    </FileButton>
  );
}
