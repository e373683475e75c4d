import type { Outcome } from '@atrium/contracts';
import { defineMessages, type Labels } from './catalog.js';

/** The line that a channel shows with a model's reply. */
export const outcomeNames: Labels<Outcome> = defineMessages({
  unchanged: { en: 'Nothing was changed', zh: '没有做任何更改', pl: 'Nic nie zostało zmienione' },
  waiting: {
    en: 'Waiting for your yes; nothing changed yet',
    zh: '等待你确认，尚未做任何更改',
    pl: 'Czeka na Twoją zgodę; na razie bez zmian',
  },
  changed: {
    en: 'Changed, as the receipt shows',
    zh: '已更改，以回执为准',
    pl: 'Zmieniono zgodnie z potwierdzeniem',
  },
  unknown: { en: 'Outcome not known yet', zh: '结果尚不明确', pl: 'Wynik nie jest jeszcze znany' },
});
