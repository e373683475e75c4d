import { defineMessages } from '@atrium/messages';
import { button } from './blocks.js';
import { defineRefusals } from './declared-refusals.js';

const messages = defineMessages({ ask: { en: 'Ask {who}.', zh: '请联系{who}。', pl: 'Zapytaj: {who}.' } });
const reason = {
  en: 'No rate for {currency}.',
  zh: '没有 {currency} 的汇率。',
  pl: 'Brak kursu {currency}.',
};
const refuse = defineRefusals({
  noRate: { code: 'no_rate', reason, nextStep: messages.ask },
  gone: { code: 'gone', status: 404, reason, nextStep: messages.ask },
});

test('one set of values fills the reason and the next step, in the language of the reader', () => {
  expect(refuse.noRate({ currency: 'JPY', who: 'Finanse' }).detail('pl')).toEqual({
    code: 'no_rate',
    status: 422,
    reason: 'Brak kursu JPY.',
    nextStep: 'Zapytaj: Finanse.',
  });
});

test('a refusal has its declared status, and the alternatives that it is given', () => {
  const alternatives = [button('Add', 'save_rate', { base: 'JPY', rate: 0, quote: null, date: '' })];
  const detail = refuse.gone({ currency: 'JPY', who: 'finance' }, { alternatives }).detail('en');
  expect(detail.status).toBe(404);
  expect(detail.alternatives).toEqual([
    { label: 'Add', tool: 'save_rate', arguments: { base: 'JPY', rate: 0 } },
  ]);
});
