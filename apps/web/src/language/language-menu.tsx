import { LOCALES, type Localized } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { ActionIcon, Menu } from '@mantine/core';
import { Check, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { chooseLocale, useLocale } from './locale.js';

const OWN_NAMES: Localized = { en: 'English', zh: '中文', pl: 'Polski' };
const text = defineMessages({ language: { en: 'Language', zh: '语言', pl: 'Język' } });

export function LanguageMenu(): ReactNode {
  const current = useLocale();
  const label = text.language()(current);
  return (
    <Menu position="bottom-end" width={160}>
      <Menu.Target>
        <ActionIcon size="lg" aria-label={label} title={label}>
          <Languages size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {LOCALES.map((locale) => (
          <Menu.Item
            key={locale}
            lang={locale}
            aria-current={locale === current}
            rightSection={locale === current && <Check size={16} />}
            onClick={() => chooseLocale(locale)}
          >
            {OWN_NAMES[locale]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
