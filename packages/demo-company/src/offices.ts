import type { Locale, Person } from '@atrium/contracts';

export type DemoOffice = Person['office'] & { country: string; locale: Locale };

export const DEMO_OFFICES = {
  warsaw: {
    code: 'warsaw',
    name: 'Warsaw',
    timeZone: 'Europe/Warsaw',
    currency: 'PLN',
    country: 'PL',
    locale: 'pl',
  },
  shanghai: {
    code: 'shanghai',
    name: 'Shanghai',
    timeZone: 'Asia/Shanghai',
    currency: 'CNY',
    country: 'CN',
    locale: 'zh',
  },
  newYork: {
    code: 'new-york',
    name: 'New York',
    timeZone: 'America/New_York',
    currency: 'USD',
    country: 'US',
    locale: 'en',
  },
} satisfies Record<string, DemoOffice>;
