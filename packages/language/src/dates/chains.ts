import { isNoun, type Token } from './lexicon.js';
import { combine, namesDay, type Parts } from './parts.js';
import type { Piece } from './pieces.js';

/** Pieces that follow each other with only small words between: one time, or the two ends of a range. */
export interface Chain {
  from: Parts;
  to?: Parts;
  listed?: boolean;
  pieces: Piece[];
}

const LONGEST_GAP = 3;

type Link = 'glue' | 'range' | 'and' | 'dash';

function linkOf(gap: Token[]): Link | undefined {
  const words = gap.filter(({ meaning }) => meaning.to ?? meaning.and ?? !meaning.glue);
  const [word] = words;
  if (gap.length > LONGEST_GAP || words.length > 1) return undefined;
  if (!word) return 'glue';
  if (word.meaning.and) return 'and';
  if (!word.meaning.to) return undefined;
  return word.text === '-' ? 'dash' : 'range';
}

function isBare({ parts }: Piece): boolean {
  return parts.bare !== undefined;
}

/** A lone number counts only in a range, before a part of the day, or right after a day. */
function mayBeTime(piece: Piece, index: number, pieces: Piece[], tokens: Token[]): boolean {
  if (!isBare(piece)) return true;
  const [before, after] = [pieces[index - 1], pieces[index + 1]];
  const linkBefore = before && linkOf(tokens.slice(before.next, piece.first));
  const linkAfter = after && linkOf(tokens.slice(piece.next, after.first));
  const lead = tokens[piece.first - 1]?.meaning ?? {};
  if (linkAfter && linkAfter !== 'glue') return true;
  if (linkAfter && after.parts.dayPart && !lead.for) return true;
  if (linkBefore && linkBefore !== 'glue') return true;
  if (isNoun(tokens[piece.next])) return false;
  return Boolean(lead.until ?? lead.from ?? (linkBefore && lead.roughly)) || before?.next === piece.first;
}

function extend(chain: Chain, piece: Piece, link: Link, tokens: Token[]): Chain | undefined {
  const pieces = [...chain.pieces, piece];
  const last = chain.to ?? chain.from;
  const saysTime = (parts: Parts): boolean => Boolean(parts.clock ?? parts.bare ?? parts.dayPart);
  // "Tomorrow - 3pm" is no range.
  const isPause =
    link === 'dash' &&
    saysTime(last) !== saysTime(piece.parts) &&
    !last.bare &&
    !piece.parts.bare &&
    !last.day;
  if (
    link === 'glue' ||
    isPause ||
    (link === 'dash' && Object.keys(last).join() === 'weekday' && piece.parts.month) ||
    (link === 'dash' && (piece.parts.length || (last.day && !saysTime(last) && piece.parts.clock)))
  ) {
    const merged = combine(last, piece.parts);
    if (!merged || (merged.clock && merged.bare)) return undefined;
    return chain.to ? { ...chain, to: merged, pieces } : { ...chain, from: merged, pieces };
  }
  // In "move Monday to 9:00-10:00" the range is that of the hours.
  if (chain.to?.clock && !namesDay(chain.to) && !saysTime(chain.from) && link !== 'and' && piece.parts.clock)
    return { from: { ...chain.from, ...chain.to }, to: piece.parts, pieces };
  if (chain.to || piece.parts.length || (chain.from.length && !namesDay(chain.from))) return undefined;
  // In "from 2pm to tomorrow 4pm" the day belongs to the end alone.
  const startsToday = chain.from.clock && !namesDay(chain.from) && piece.parts.dayShift === 1;
  if (link !== 'and')
    return { from: { ...chain.from, ...(startsToday && { dayShift: 0 }) }, to: piece.parts, pieces };
  const first = chain.pieces[0]?.first ?? 0;
  const around = [
    ...tokens.slice(Math.max(0, first - 2), piece.first),
    ...tokens.slice(piece.next, piece.next + 2),
  ];
  const between = around.some(({ meaning }) => meaning.between);
  const sharesMonth = isBare(piece) || chain.from.bare !== undefined || (piece.parts.day && chain.from.day);
  return between || sharesMonth ? { from: chain.from, to: piece.parts, listed: !between, pieces } : undefined;
}

export function readChains(allPieces: Piece[], tokens: Token[]): Chain[] {
  const chains: Chain[] = [];
  for (const piece of allPieces.filter((each, index) => mayBeTime(each, index, allPieces, tokens))) {
    const chain = chains.at(-1);
    const gapStart = chain?.pieces.at(-1)?.next ?? 0;
    const link = linkOf(tokens.slice(gapStart, Math.min(piece.first, gapStart + LONGEST_GAP + 1)));
    const longer = chain && link && extend(chain, piece, link, tokens);
    if (longer) chains.splice(-1, 1, longer);
    else chains.push({ from: piece.parts, pieces: [piece] });
  }
  return chains;
}
