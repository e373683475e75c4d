import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSay } from '../language/locale.js';
import { pagePath } from '../navigation/paths.js';
import { useProfile } from '../session/profile.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';

/** The host's own page, which has this sign-in's code. */
const SIGN_INS_PAGE = 'system_list_sign_ins';

/** Otherwise missing conversations or a missing role would look like a loss. */
export function LockedNotice({ onChosen }: { onChosen: () => void }): ReactNode {
  const say = useSay();
  const { locked } = useProfile();
  if (locked.length === 0) return null;
  const onlyPay = locked.every((what) => what === 'pay');
  return (
    <Notice tone="info">
      {say(onlyPay ? text.payLocked() : text.someLocked())}{' '}
      <Anchor component={Link} href={pagePath(SIGN_INS_PAGE)} inherit underline="always" onClick={onChosen}>
        {say(text.howToUnlock())}
      </Anchor>
    </Notice>
  );
}
