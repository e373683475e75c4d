import { BookOpen, LayoutDashboard, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useSay } from '../language/locale.js';
import { CATALOG_PATH, CONSOLE_PATH } from '../navigation/paths.js';
import classes from './app-frame.module.css';
import { text } from './messages.js';

export function AreaSwitch(): ReactNode {
  const say = useSay();
  const [path] = useLocation();
  const inConsole = path.startsWith(CONSOLE_PATH);
  const inCatalog = path.startsWith(CATALOG_PATH);
  return (
    <nav className={classes.areas} aria-label={say(text.areas())}>
      <Link href="/" aria-current={!inConsole && !inCatalog}>
        <MessageSquare size={15} />
        {say(text.chat())}
      </Link>
      <Link href={CONSOLE_PATH} aria-current={inConsole}>
        <LayoutDashboard size={15} />
        {say(text.console())}
      </Link>
      <Link href={CATALOG_PATH} aria-current={inCatalog}>
        <BookOpen size={15} />
        {say(text.catalog())}
      </Link>
    </nav>
  );
}
