import { format } from '@atrium/messages';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';
import { serverName } from './server-name.js';
import { useTools } from './use-tools.js';

export function OutageNotice(): ReactNode {
  const say = useSay();
  const down = useTools().data?.unavailable ?? [];
  if (down.length === 0) return null;
  return (
    <Notice tone="warning" urgent>
      {say(text.down({ servers: format.list(down.map(serverName)), count: down.length }))}
    </Notice>
  );
}
