import type { Locale } from '@atrium/contracts';
import type { ContentBlock } from '@modelcontextprotocol/sdk/types.js';
import type { Media } from '../authoring/media.js';
import { type Text, word } from '../authoring/wording.js';

export function toContent(part: Text | Media, locale: Locale): ContentBlock {
  if (typeof part !== 'object') return { type: 'text', text: word<string>(part, locale) };
  if ('uri' in part)
    return { type: 'resource', resource: { ...part, text: word<string>(part.text, locale) } };
  const { mimeType, base64: data } = part;
  return { type: mimeType.startsWith('image/') ? 'image' : 'audio', mimeType, data };
}
