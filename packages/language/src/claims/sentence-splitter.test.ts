import * as fc from 'fast-check';
import { SentenceSplitter } from './sentence-splitter.js';

function split(chunks) {
  const splitter = new SentenceSplitter();
  return [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.flush()];
}

describe('SentenceSplitter', () => {
  test.each([
    [['It costs 42.50 EUR. ', 'Is that right?']],
    [['Ask Dr. Lee at 3 p.m. today. ', 'Thanks!']],
    [['Birch ist am 20. April frei, z. B. um 10. ', 'Passt das?']],
    [['Od 13. dubna máte volno. ', 'Díky.']],
    [['予約しました。', '他にありますか？']],
    [['هل تريد غرفة؟ ', 'حسنا']],
    [['1. Cedar\n', '2. Maple']],
    [['**Done.** ', 'Anything else?']],
    [['好的。', '还需要什么？', '请告诉我']],
    [['Spotkanie o godz. 15, np. w sali A. ', 'Pasuje?']],
  ])('finds the sentences of %j', (sentences) => {
    expect(split([sentences.join('')])).toEqual(sentences);
  });

  test('holds a sentence back until the next one begins', () => {
    const splitter = new SentenceSplitter();
    expect(splitter.push('That is 42.')).toEqual([]);
    expect(splitter.push('50 EUR. ')).toEqual([]);
    expect(splitter.push('Next')).toEqual(['That is 42.50 EUR. ']);
    expect([splitter.flush(), splitter.flush()]).toEqual([['Next'], []]);
  });

  test('loses nothing, and finds the same sentences however the text is cut', async () => {
    const piece = fc.constantFrom(...'Room|is|free|Dr|p.m|3|.|.|!|?|…| | |\n|"|)|*|。|？|好|ż|👍'.split('|'));
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const text = pieces.join('');
        const whole = split([text]);
        expect(whole.join('')).toBe(text);
        expect(split(pieces)).toEqual(whole);
        expect(split(text.split(''))).toEqual(whole);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
