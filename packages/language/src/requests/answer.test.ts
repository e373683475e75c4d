import { readAnswerToAll, readAnswer } from './answer.js';

describe('readAnswer', () => {
  test.each([
    'Yes',
    'ok, go ahead!',
    'yes please',
    '👍',
    '好的，确认',
    '可以',
    'Tak, potwierdzam',
    'no jasne',
  ])('takes "%s" for a yes', (text) => expect(readAnswer(text)).toBe('yes'));

  test.each([
    'No thanks',
    'cancel',
    'Don’t do it.',
    'never mind',
    '不用了，谢谢',
    '算了吧',
    'Nie, dziękuję',
    'nieważne',
  ])('takes "%s" for a no', (text) => expect(readAnswer(text)).toBe('no'));

  test.each([
    '',
    'thanks',
    'ok?',
    'yes no',
    'yes, but at 4',
    'not ok',
    'yesterday',
    'cancel my leave',
    '可以吗',
    '不可以',
    'tak, ale jutro',
  ])('takes "%s" for neither', (text) => expect(readAnswer(text)).toBeUndefined());
});

test.each([
  ['yes to both', 'yes', true],
  ['Both please', 'yes', true],
  ['ok, book both', 'yes', true],
  ['confirm all of them', 'yes', false],
  ['两个都要', 'yes', true],
  ['都确认', 'yes', false],
  ['tak, na oba', 'yes', true],
  ['potwierdzam wszystko', 'yes', false],
  ['no to both', 'no', true],
  ['drop them all', 'no', false],
  ['全部取消', 'no', false],
  ['两个都不要', 'no', true],
  ['neither', 'no', false],
])('"%s" answers a whole plan', (text, answer, isTwo) => {
  expect(readAnswerToAll(text)).toEqual({ answer, isTwo });
});

test.each([
  'both?',
  'not both',
  'thanks all',
  'thanks for everything',
  'ok, thanks for everything',
  'both, thanks?',
  'no, both',
  'yes to both but at 4',
  'move both',
  'all day',
  'yes',
  'nie oba',
  '不是都要',
  "don't do both",
])('"%s" does not', (text) => expect(readAnswerToAll(text)?.answer).not.toBe('yes'));

test.each([
  ['perfect, go ahead', 'yes'],
  ['świetnie, potwierdzam', 'yes'],
  ['太好了，确认', 'yes'],
  ['great, thanks', undefined],
  ['no good', 'no'],
])('praise changes no answer: "%s"', (text, answer) => expect(readAnswer(text)).toBe(answer));
