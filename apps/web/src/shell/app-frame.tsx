import { ActionIcon, Drawer } from '@mantine/core';
import { useDisclosure, useDocumentTitle, useMediaQuery } from '@mantine/hooks';
import { Menu } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { AccountMenu } from '../account/account-menu.js';
import { LockedNotice } from '../account/locked-notice.js';
import { CallsProvider } from '../calls/calls-provider.js';
import { LanguageMenu } from '../language/language-menu.js';
import { useSay } from '../language/locale.js';
import { Bell } from '../notifications/bell.js';
import { Announcer } from '../ui/announcer.js';
import { Brand } from '../ui/brand.js';
import { ColorSchemeToggle } from '../ui/color-scheme-toggle.js';
import { commonText } from '../ui/messages.js';
import classes from './app-frame.module.css';
import { AreaSwitch } from './area-switch.js';
import { text } from './messages.js';

interface Props {
  title: string;
  /** On a phone it is in a drawer, which `onChosen` closes. */
  navigation: (onChosen: () => void) => ReactNode;
  children: ReactNode;
}

/** The frame of every page for a person who is signed in. */
export function AppFrame({ title, navigation, children }: Props): ReactNode {
  const say = useSay();
  const wide = useMediaQuery('(min-width: 52em)', true, { getInitialValueInEffect: false });
  const [drawerOpen, drawer] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  useDocumentTitle(`${title} · Atrium`);

  const sidebar = (
    <>
      <AreaSwitch />
      {navigation(drawer.close)}
      <LockedNotice onChosen={drawer.close} />
      <AccountMenu />
    </>
  );

  return (
    <div className={classes.frame}>
      {wide ? (
        <aside className={classes.sidebar}>
          <button type="button" className={classes.skip} onClick={() => main.current?.focus()}>
            {say(text.skip())}
          </button>
          <div className={classes.brand}>
            <Brand />
          </div>
          {sidebar}
        </aside>
      ) : (
        <Drawer.Root
          opened={drawerOpen}
          onClose={drawer.close}
          size={300}
          classNames={{ content: classes.drawer, body: classes.drawerBody }}
        >
          <Drawer.Overlay backgroundOpacity={0.45} />
          <Drawer.Content>
            <Drawer.Header role="none">
              <Drawer.Title>
                <Brand />
              </Drawer.Title>
              <Drawer.CloseButton aria-label={say(commonText.close())} />
            </Drawer.Header>
            <Drawer.Body>{sidebar}</Drawer.Body>
          </Drawer.Content>
        </Drawer.Root>
      )}
      <CallsProvider>
        <div className={classes.page}>
          <header className={classes.header}>
            {!wide && (
              <ActionIcon size="lg" aria-label={say(text.openMenu())} onClick={drawer.open}>
                <Menu size={20} />
              </ActionIcon>
            )}
            <h1 className={classes.title}>{title}</h1>
            <Bell />
            <LanguageMenu />
            <ColorSchemeToggle />
          </header>
          <main ref={main} tabIndex={-1} className={classes.main}>
            {children}
            <Announcer />
          </main>
        </div>
      </CallsProvider>
    </div>
  );
}
