import { meanOf } from '../vectors/math.js';
import { LANDMARKS, Space } from '../vectors/space.js';
import type { Candidate, Question } from './candidates.js';
import { rank } from './ranking.js';

// Each landmark has an axis of its own, and the axes after them stand for whatever else a text says.
const WIDTH = LANDMARKS.length + 4;
const [VACATION, OVERTIME] = ['Vacation:', 'Overtime:'].map((name) =>
  LANDMARKS.findIndex((text) => text.startsWith(name)),
);
const [GREETING, WORDING, OTHER] = [LANDMARKS.indexOf('Hello!'), WIDTH - 1, WIDTH - 2];
const along = (...axes: number[]) => [
  ...meanOf(axes.map((axis) => Array.from({ length: WIDTH }, (_, at) => Number(at === axis)))),
];
const space = new Space(
  Space.survey(
    'axes',
    LANDMARKS.map((_, at) => along(at)),
  ),
);

const asked = (...axes: number[]): Question => ({
  language: 'en',
  wordCount: 1,
  vectors: { space, whole: space.place(along(...axes)), words: [space.place(along(...axes))] },
});
const passage = (language: string, ...axes: number[]): Candidate => ({
  language,
  vectors: { sentences: [space.place(along(...axes))], words: [] },
});
const match = { id: '', score: 1, words: [0] };

test('of two passages that are as close, only the one on the same topic answers', () => {
  const [sameTopic, nearMiss] = [passage('en', OVERTIME, OTHER), passage('en', VACATION, WORDING)];
  expect(rank(asked(OVERTIME, WORDING), [nearMiss, sameTopic], 35)[0]).toBe(sameTopic);
  expect(rank(asked(OVERTIME, WORDING), [nearMiss], 35)).toEqual([]);
});

test('small talk is no topic that a question and a passage can share', () => {
  expect(rank(asked(GREETING, WORDING), [passage('en', GREETING, OTHER)], 35)).toEqual([]);
});

test('a name that the encoder makes nothing of is found by its letters', () => {
  const naming = { ...passage('en', VACATION), match };
  expect(rank(asked(OTHER), [passage('en', OVERTIME), naming], 35)).toEqual([naming]);
});

test("a passage gives way to its translation in the asker's language, and to nothing else", () => {
  const [original, translation] = [
    passage('pl', VACATION, WORDING),
    passage('en', VACATION, VACATION, WORDING, OTHER),
  ];
  expect(rank(asked(VACATION, WORDING), [original, translation], 35)).toEqual([translation]);
  expect(rank(asked(VACATION, WORDING), [original, passage('en', OVERTIME)], 35)).toEqual([original]);
});

test('passages with and without vectors take turns, three in all', () => {
  const indexed = [passage('en', VACATION), passage('en', VACATION, OTHER)];
  const waiting = [1, 0.9].map((score) => ({ language: 'en', match: { ...match, score } }));
  expect(rank(asked(VACATION), [...waiting, ...indexed], 35)).toEqual([indexed[0], waiting[0], indexed[1]]);
});
