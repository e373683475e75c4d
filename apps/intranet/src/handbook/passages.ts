/** What every kind of file is read into. */
export interface Block {
  text: string;
  /** From 1 for a heading. */
  level?: number;
  page?: number;
}

export interface Passage {
  title: string;
  text: string;
  page: number | null;
}

/** Three of them, with their titles, fit into what a model is shown of a result. */
export const LONGEST_PASSAGE = 1200;
const LONGEST_TITLE = 150;
const SENTENCE_END = /[.!?;]\s|[。！？；]/g;

const BETWEEN_HEADINGS = ' › ';
/** With a heading, these fit into the 128 tokens that an encoder reads. */
const LONGEST_SENTENCE = { chinese: 150, other: 350 };

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

export const shortTitle = (title: string): string => title.slice(0, LONGEST_TITLE).toWellFormed();

/** Cuts after a sentence if it can, else after a word. */
function piecesOf(text: string, longest: number): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const room = text.slice(start, start + longest);
    const sentence = [...room.matchAll(SENTENCE_END)].at(-1)?.index;
    const whole = room.isWellFormed() ? room.length : room.length - 1;
    const isLast = start + room.length === text.length;
    const length = isLast ? room.length : (sentence ?? room.lastIndexOf(' ')) + 1 || whole;
    pieces.push(room.slice(0, length).trim());
    start += length;
  }
  return pieces.filter(Boolean);
}

/** The first heading, if it opens the document and no other is as high. */
export function titleOf(blocks: Block[]): string | undefined {
  const [first, ...rest] = blocks;
  const top = first?.level;
  return first && top && rest.every(({ level }) => !level || level > top)
    ? shortTitle(first.text)
    : undefined;
}

/** A passage is the text under one heading, or a part of it, and is titled by the headings above it. */
export function passagesOf(blocks: Block[], documentTitle: string): Passage[] {
  const passages: Passage[] = [];
  let headings: Required<Pick<Block, 'text' | 'level'>>[] = [];
  let open: Passage | undefined;
  for (const { text, level, page = null } of titleOf(blocks) ? blocks.slice(1) : blocks) {
    if (level) {
      headings = [...headings.filter((above) => above.level < level), { text, level }];
      open = undefined;
      continue;
    }
    const title = shortTitle(
      headings
        .slice(-2)
        .map((heading) => heading.text)
        .join(BETWEEN_HEADINGS) || documentTitle,
    );
    for (const piece of piecesOf(text, LONGEST_PASSAGE)) {
      if (open && open.text.length + piece.length < LONGEST_PASSAGE) open.text += `\n${piece}`;
      else passages.push((open = { title, text: piece, page }));
    }
  }
  return passages;
}

/** Each sentence, list item or table row after its nearest heading, which tells what "it" is about. */
export function sentencesOf({ title, text }: Pick<Passage, 'title' | 'text'>): string[] {
  const heading = title.split(BETWEEN_HEADINGS).at(-1);
  const longest = /\p{Script=Han}/u.test(text) ? LONGEST_SENTENCE.chinese : LONGEST_SENTENCE.other;
  return [...sentences.segment(text)]
    .flatMap(({ segment }) => piecesOf(segment.replace(/^• /, ''), longest))
    .map((sentence) => `${heading}: ${sentence}`);
}
