import { defineMessages, format, sentences } from './index.js';

test("a person's text is put in as it is, never read as a message", () => {
  const { hello } = defineMessages({ hello: { en: 'Hello {name}', zh: '你好{name}', pl: 'Cześć {name}' } });
  expect(hello({ name: "<b>{name}</b> '#" })('en')).toBe("Hello <b>{name}</b> '#");
});

test('a malformed message fails when its catalog loads', () => {
  expect(() => defineMessages({ bad: { en: 'fine', zh: '好', pl: '{count, plural, one {' } })).toThrow(
    expect.objectContaining({ name: 'SyntaxError' }),
  );
});

test('money keeps every digit, and a time keeps its own offset', () => {
  expect(format.money('999999999999999.995', 'JOD')('en')).toBe('JOD\u00A0999,999,999,999,999.995');
  expect(format.money('42.50', 'EUR')('pl')).toBe('42,50\u00A0EUR');
  expect(format.times('2026-03-11T00:30:00+08:00', '2026-03-11T01:00:00+08:00')('en')).toBe(
    'Wed, 11 Mar 2026, 00:30–01:00',
  );
});

test('a flag picks a branch, and sentences are joined as each language does it', () => {
  const { done } = defineMessages({
    done: {
      en: '{preview, select, true {Save?} other {Saved.}}',
      zh: '{preview, select, true {要保存吗？} other {已保存。}}',
      pl: '{preview, select, true {Zapisać?} other {Zapisano.}}',
    },
  });
  const both = sentences(done({ preview: true }), false, done({ preview: false }));
  expect([both('en'), both('zh')]).toEqual(['Save? Saved.', '要保存吗？已保存。']);
});
