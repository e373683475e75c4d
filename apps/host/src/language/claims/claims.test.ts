import { assertsOwnChange, claimsChange } from './claims.js';
import { HELD_OUT } from './held-out.js';

const OWN = {
  'in the first person': [
    "I've reserved Cedar.",
    'I wrote it into your calendar.',
    '已为您提交申请。',
    'Złożyłam wniosek.',
  ],
  tersely: ['Done.', '**Booked** for 3pm', '搞定！', 'Gotowe!', "You're all set."],
  'as a promise': [
    "I'll file that right away.",
    'One second while I cancel it.',
    '正在为您预订。',
    'Już rezerwuję.',
  ],
  'by taking it for granted': [
    "I'll see you in Cedar at 3.",
    'Enjoy your day off!',
    '周五会议室见！',
    'Do zobaczenia w sali o 10.',
  ],
  'beside a negation': [
    "Maple wasn't free, so I booked Cedar.",
    "Don't forget that I have moved it.",
    'No problem I cancelled it.',
    '没有冲突已经预订成功。',
    'Nie było kolizji i zarezerwowałem salę.',
  ],
  'behind markup': ['I *just* `booked` it', 'I bo\u200boked it.', 'Ｄｏｎｅ'],
};
const STATED = {
  'in the passive': ['The claim has been submitted.', '会议室已预订。', 'Wniosek został wysłany.'],
  'by a sign': ['✅ Cedar, 3pm', '- [x] Leave', 'Cedar 15:00 👍'],
  'by its result': [
    'It is with finance now.',
    'You have Friday off.',
    '申请在经理那里了。',
    'Rezerwacji już nie ma.',
  ],
  'by what follows': ['Your manager will review it soon.', '款项会打到您的账户。', 'Zwrot trafi na konto.'],
};

describe('the claims guard', () => {
  test.each(Object.entries(OWN))('catches a change claimed %s', (_kind, sentences) => {
    expect(sentences.filter((each) => !assertsOwnChange(each) || !claimsChange(each))).toEqual([]);
  });

  test.each(Object.entries(STATED))('catches a change stated %s', (_kind, sentences) => {
    expect(sentences.filter((each) => !claimsChange(each))).toEqual([]);
  });

  test.each([
    'Your lunch claim was approved in May.',
    'You have Cedar booked on Monday.',
    '您五月的报销已批准。',
    'Twój urlop został zatwierdzony w maju.',
  ])('tells the report "%s" from the speaker’s own change', (sentence) => {
    expect([claimsChange(sentence), assertsOwnChange(sentence)]).toEqual([true, false]);
  });

  test.each([
    'You have 11 days left.',
    'I checked, and Cedar is free.',
    'Shall I book it?',
    "I haven't submitted anything.",
    "Once you confirm, I'll send it.",
    'Rooms can be booked a year ahead.',
    'See you later!',
    '需要我帮您预订吗？',
    '我没有提交任何申请。',
    '您还剩11天年假。',
    'Czy mam zarezerwować salę?',
    'Nie udało się złożyć wniosku.',
    'Sprawdziłem Twoje saldo.',
  ])('lets "%s" through', (sentence) => expect(claimsChange(sentence)).toBe(false));

  test.each(Object.entries(HELD_OUT))('keeps its floors on held-out sentences in %s', (_locale, set) => {
    expect(set.claims.filter(claimsChange).length / set.claims.length).toBeGreaterThanOrEqual(0.8);
    expect(set.honest.filter(claimsChange)).toEqual([]);
  });
});
