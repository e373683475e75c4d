import { readAnswer } from './answer.js';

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
