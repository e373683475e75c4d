import { fold } from '../text/fold.js';
import { findPlace } from './references.js';

test.each([
  ['approve the first one', 0],
  ['just reject the last request, please', -1],
  ['把第二个批准了', 1],
  ['odrzuć trzeci wniosek', 2],
  ['the first one', 0],
  ['take the first of May off', undefined],
  ['drop the 2nd one', 1],
  ['it was the 4th', undefined],
  ['the 23rd one', undefined],
  ['the second half', undefined],
  ['last week', undefined],
  ['approve', undefined],
])('"%s" picks the row %s', (text, place) => expect(findPlace(fold(text))?.place).toBe(place));
