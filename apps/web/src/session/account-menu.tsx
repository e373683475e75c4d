import { Box, Menu, Text, UnstyledButton } from '@mantine/core';
import { ChevronsUpDown, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { request } from '../api/http.js';
import { forgetLocale, useSay } from '../language/locale.js';
import { Initials } from '../ui/initials.js';
import classes from './account-menu.module.css';
import { text } from './messages.js';
import { useProfile } from './profile.js';
import { endSession } from './session-store.js';

function signOut(): void {
  // This browser forgets the token at once, even if the host cannot be told.
  request('/api/logout', { method: 'POST' }).catch(() => undefined);
  endSession({ expired: false });
  forgetLocale();
  navigate('/');
}

export function AccountMenu(): ReactNode {
  const say = useSay();
  const { name, email } = useProfile();
  return (
    <Menu position="top" width="target" withinPortal={false}>
      <Menu.Target>
        <UnstyledButton className={classes.account}>
          <Initials name={name} />
          <Box component="span" flex={1} miw={0}>
            <Text span display="block" size="sm" fw={550} truncate>
              {name}
            </Text>
            {email !== name && (
              <Text span display="block" size="xs" c="dimmed" truncate>
                {email}
              </Text>
            )}
          </Box>
          <ChevronsUpDown size={16} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<LogOut size={16} />} onClick={signOut}>
          {say(text.signOut())}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
