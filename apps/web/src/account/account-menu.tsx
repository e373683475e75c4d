import { Box, Menu, Text, UnstyledButton } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { ChevronsUpDown, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { request } from '../api/http.js';
import { forgetLocale, useSay } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { endSession } from '../session/session-store.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Initials } from '../ui/initials.js';
import classes from './account-menu.module.css';
import { text } from './messages.js';

/** Only the host can end the session, so the person stays signed in until it has. */
async function signOut(): Promise<void> {
  await request('/api/logout', { method: 'POST' });
  endSession({ expired: false });
  forgetLocale();
  navigate('/');
}

export function AccountMenu(): ReactNode {
  const say = useSay();
  const { name, email } = useProfile();
  const leaving = useMutation({ mutationFn: signOut });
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
        {leaving.error && <ErrorNotice error={leaving.error} />}
        <Menu.Item
          leftSection={<LogOut size={16} />}
          closeMenuOnClick={false}
          onClick={() => leaving.mutate()}
        >
          {say(text.signOut())}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
