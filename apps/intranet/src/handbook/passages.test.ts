import * as fc from 'fast-check';
import { LONGEST_PASSAGE, passagesOf, sentencesOf } from './passages.js';

test('passages are short and well formed, and lose no text', async () => {
  const piece = fc.constantFrom('word ', 'End. ', '年假。', '😀', 'x'.repeat(499));
  const paragraph = fc
    .array(piece, { minLength: 1, maxLength: 60, size: 'max' })
    .map((pieces) => pieces.join(''));
  const squeezed = (texts: string[]) => texts.join('').replaceAll(/\s/g, '');
  await fc.assert(
    fc.property(fc.array(paragraph), (paragraphs) => {
      const blocks = paragraphs.map((text) => ({ text }));
      const texts = passagesOf(blocks, 'Title').map(({ text }) => text);
      expect(texts.filter((text) => text.length > LONGEST_PASSAGE || !text.isWellFormed())).toEqual([]);
      expect(squeezed(texts)).toBe(squeezed(paragraphs));
    }),
    { seed: 8 },
  );
});

test('a passage is titled by the headings above it', () => {
  const heading = (text: string, level: number) => ({ text, level });
  const body = { text: 'Text' };
  const blocks = [
    heading('Guide', 1),
    body,
    heading('Leave', 2),
    heading('Sick', 3),
    body,
    heading('Pay', 2),
    body,
  ];
  expect(passagesOf(blocks, 'Guide').map(({ title }) => title)).toEqual(['Guide', 'Leave › Sick', 'Pay']);
});

test('each sentence and list item stands after its nearest heading, and is short enough to be encoded whole', () => {
  expect(sentencesOf({ title: 'Pay › Bonus', text: 'It is paid in May. Ask HR.\n• 十二月发放。' })).toEqual([
    'Bonus: It is paid in May.',
    'Bonus: Ask HR.',
    'Bonus: 十二月发放。',
  ]);
  expect(sentencesOf({ title: 'List', text: 'word '.repeat(200) })).toHaveLength(3);
});
