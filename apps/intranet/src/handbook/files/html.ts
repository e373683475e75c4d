import { Parser } from 'htmlparser2';
import type { Block } from '../passages.js';

const UNSEEN = new Set('head script style template noscript svg nav iframe object'.split(' '));
const BREAKS = new Set(
  'p div li tr br hr ul ol dl dt dd table section article main header footer blockquote pre figure caption h1 h2 h3 h4 h5 h6'.split(
    ' ',
  ),
);
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
/** Far above a sloppy page's unclosed tags. The parser's time grows with the square of the depth. */
const DEEPEST = 10_000;

/** The text that a reader of the page would see. What is hidden stays out, since nobody has checked it. */
export function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let text = '';
  let level: number | undefined;
  let depth = 0;
  let hiddenDepth = 0;
  let cellDepth = 0;
  const close = (): void => {
    if (/[\p{L}\p{N}]/u.test(text)) blocks.push({ text: text.replace(/^\s*\|/, ''), level });
    text = /^\s*•\s*$/.test(text) ? text : '';
  };
  const cut = (name: string): void => {
    if (!BREAKS.has(name)) return;
    if (cellDepth > 0 || (level && name === 'br')) text += ' ';
    else close();
  };
  const isCell = (name: string): boolean => name === 'td' || name === 'th';
  const isHeading = (name: string): boolean => /^h[1-6]$/.test(name);

  new Parser({
    onopentag(name, attributes) {
      if (++depth > DEEPEST) throw new RangeError('Nested too deep');
      const isHidden =
        UNSEEN.has(name) || 'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '');
      if (hiddenDepth > 0 || isHidden) {
        hiddenDepth++;
        return;
      }
      cut(name);
      if (isCell(name)) cellDepth++;
      if (isCell(name)) text += ' | ';
      if (name === 'li') text += '• ';
      if (isHeading(name) && cellDepth === 0) level = Number(name[1]);
    },
    ontext(part) {
      if (hiddenDepth === 0) text += part;
    },
    onclosetag(name) {
      depth--;
      if (hiddenDepth > 0) {
        hiddenDepth--;
        return;
      }
      if (isCell(name)) cellDepth--;
      cut(name);
      if (isHeading(name)) level = undefined;
    },
  }).end(html);
  close();
  return blocks;
}
