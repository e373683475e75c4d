import { LayoutDashboard, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { CONSOLE_PATH } from '../console/page-address.js';
import { useSay } from '../language/locale.js';
import classes from './app-frame.module.css';
import { text } from './messages.js';

export function AreaSwitch(): ReactNode {
  const say = useSay();
  const inConsole = useLocation()[0].startsWith(CONSOLE_PATH);
  return (
    <nav className={classes.areas} aria-label={say(text.areas())}>
      <Link href="/" aria-current={!inConsole}>
        <MessageSquare size={15} />
        {say(text.chat())}
      </Link>
      <Link href={CONSOLE_PATH} aria-current={inConsole}>
        <LayoutDashboard size={15} />
        {say(text.console())}
      </Link>
    </nav>
  );
}
