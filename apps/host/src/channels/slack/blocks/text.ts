import type { types } from '@slack/bolt';

export const LONGEST_SECTION = 3000;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const WORD_JOINER = '\u2060';

const withoutBroadcasts = (text: string): string =>
  text.replaceAll(/@(?=here\b|channel\b|everyone\b)/gi, `@${WORD_JOINER}`);

/** Slack makes mentions, broadcasts and labelled links only from `<…>`. */
export function escape(text: string): string {
  return withoutBroadcasts(text.toWellFormed().replaceAll(/[&<>]/g, (sign) => ENTITIES[sign] ?? ''));
}

/**
 * For text that Slack would search for addresses, in a call that cannot turn unfurling off: an unseen sign breaks
 * each scheme and domain. The host's own `<…>` links stay.
 */
export function unlinked(escaped: string): string {
  return escaped.replaceAll(/<[^<>]*>|:(?=\/)|\.(?=\p{L}(?:\p{L}|$))/gu, (found) =>
    found.startsWith('<') ? found : found + WORD_JOINER,
  );
}

/** For a piece of a stream, which is Markdown. Given the piece `before`, it holds wherever the text is split. */
export function escapeMarkdown(text: string, before: string = ''): string {
  const seam = /[.:]$/.test(before) && /^\S/.test(text) ? WORD_JOINER : '';
  return (seam + unlinked(escape(text)))
    .replaceAll(/[\\[\]]/g, '\\$&')
    .replaceAll(/@(?!\u2060)/g, `@${WORD_JOINER}`);
}

/** A model's Markdown in Slack's own markup. A link shows its address. */
export function fromMarkdown(text: string): string {
  return escape(text.replaceAll(/!?\[([^[\]\n]{0,500})\]\(([^()\s]{1,2000})\)/g, '$1 ( $2 )'))
    .replaceAll(/^#{1,6} +(?:\*\*)?(.+?)(?:\*\*)?$/gm, '**$1**')
    .replaceAll(/^( *)[-*] +/gm, '$1• ')
    .replaceAll(/\*\*([^*\n]+)\*\*/g, '*$1*');
}

/** Splits escaped text, at a line or a word if it can, and never within an entity or a character. */
export function pieces(escaped: string, longest: number): string[] {
  const found: string[] = [];
  let rest = escaped;
  while (rest.length > longest) {
    const head = rest.slice(0, longest).replace(/&\w{0,3}$|[\ud800-\udbff]$/, '');
    const gap = [head.lastIndexOf('\n'), head.lastIndexOf(' ')].find((index) => index > longest / 2);
    found.push(head.slice(0, gap));
    rest = rest.slice(gap === undefined ? head.length : gap + 1);
  }
  return [...found, rest].filter((piece) => piece.trim());
}

export function clip(escaped: string, longest: number): string {
  return escaped.length <= longest ? escaped : `${pieces(escaped, longest - 1)[0] ?? ''}…`;
}

/** `verbatim` keeps Slack from looking for names of people and channels in it. */
export function markup(escaped: string): types.MrkdwnElement {
  return { type: 'mrkdwn', text: escaped, verbatim: true };
}

/** For headers, labels and buttons, which may not be empty. */
export function plain(text: string, longest: number): types.PlainTextElement {
  const safe = withoutBroadcasts(text.toWellFormed().replaceAll('<', '‹').replaceAll('>', '›').trim());
  return { type: 'plain_text', text: clip(safe || '–', longest), emoji: false };
}

export function sections(escaped: string): types.SectionBlock[] {
  return pieces(escaped, LONGEST_SECTION).map((piece) => ({ type: 'section', text: markup(piece) }));
}

/** A message of only these words. */
export function inPlainWords(words: string): { text: string; blocks: types.SectionBlock[] } {
  const text = escape(words);
  return { text, blocks: sections(text) };
}

export function aside(escaped: string): types.ContextBlock {
  return { type: 'context', elements: [markup(clip(escaped, LONGEST_SECTION))] };
}

/** Only for addresses of Atrium's own. */
export function link(url: string, label: string): string {
  return `<${escape(url)}|${escape(label)}>`;
}

/** A message as its writer saw it. `emails` replaces the people that it mentions; any other mention is dropped. */
export function fromSlack(text: string, emails: Map<string, string>): string {
  return text
    .replaceAll(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_all, target: string, label: string | undefined) => {
      if (target.startsWith('@')) return emails.get(target.slice(1)) ?? '';
      if (target.startsWith('#')) return label ? `#${label}` : '';
      return label ?? target.replace(/^mailto:/, '').replace(/^!/, '@');
    })
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}
