/** A stretch of a text, end excluded. */
export interface Span {
  start: number;
  end: number;
}

/** Pairs of a character and its plain form, where Unicode's decomposition gives none. */
const PAIRS = [
  'łl ’\' ‘\' ʼ\' “" ”" „" –- —- −- 〜~ 、, 。.',
  '週周 個个 號号 點点 時时 鐘钟 後后 兩两 禮礼 間间 這这 現现 從从 內内 過过 來来 當当 氣气 幾几 萬万',
  '會会 議议 預预 訂订 約约 請请 資资 條条 單单 報报 銷销 費费 還还 餘余 額额 記记 錄录 遲迟 嗎吗 麼么',
  '幫帮 為为 給给 經经 確确 認认 發发 沒没 別别 塊块 圓圆 歐欧 幣币 們们 車车 飯饭 詢询 對对 謝谢 刪删',
];
const PLAIN = new Map(PAIRS.flatMap((line) => line.split(' ')).map((pair) => [pair[0], pair.slice(1)]));

function foldCharacter(character: string): string {
  const lower = character.toLowerCase();
  const plain = PLAIN.get(lower) ?? lower.normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.length === 1 ? plain : character;
}

/**
 * Lower case, without diacritics, full-width forms or common traditional characters.
 * The length never changes, so a position in the result is a position in the original.
 */
export function fold(text: string): string {
  return text.replace(/[^ -@[-~]/g, foldCharacter);
}

/** Overwrites the spans, keeping every other position. */
export function blank(text: string, spans: Span[], filler = ' '): string {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill(filler, start, end);
  return characters.join('');
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export function hasHan(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}
