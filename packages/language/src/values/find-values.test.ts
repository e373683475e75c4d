import { findValues } from './find-values.js';

describe('findValues', () => {
  test.each([
    ['€7.5', '7.5', 'EUR'],
    ['$1,200.50', '1200.50', 'USD'],
    ['1 200,50 zł', '1200.50', 'PLN'],
    ['1.200 euro', '1200', 'EUR'],
    ['SEK 300', '300', 'SEK'],
    ['两百五块', '250', 'CNY'],
    ['35块5', '35.5', 'CNY'],
    ['a refund of -5 EUR', '-5', 'EUR'],
  ])('reads the money in "%s"', (text, amount, currency) => {
    expect(findValues(text).money).toMatchObject([{ amount, currency }]);
  });

  test.each(['try 3 rooms', 'all 5 of them', '元旦放假', '我们一块去'])('finds no money in "%s"', (text) => {
    expect(findValues(text).money).toEqual([]);
  });

  test.each([
    ['for six people at 3', 6],
    ['a room for 12', 12],
    ['周三八个人', 8],
    ['sala czteroosobowa', 4],
  ])('reads the head count in "%s"', (text, count) => {
    expect(findValues(text).headCounts).toMatchObject([{ count }]);
  });

  test('reads no value inside quotes, and no head count in a length', () => {
    const { quotes, times, money, headCounts } = findValues('"Friday 5 EUR quiz" for 2 hours');
    expect(quotes).toMatchObject([{ text: 'Friday 5 EUR quiz' }]);
    expect(times.map(({ from }) => from)).toEqual([{ length: { count: 120, unit: 'minute' } }]);
    expect([money, headCounts]).toEqual([[], []]);
  });
});
