import type { Locale } from '@atrium/contracts';
import type { types } from '@slack/bolt';
import { messages } from '../messages.js';
import type { Content } from '../slack-api.js';
import { aside, clip, link, LONGEST_SECTION, sections } from './text.js';

/** Slack takes 50 blocks and about 13,000 characters. The rest is left for the link and two closing blocks. */
const MESSAGE = { blocks: 47, characters: 10_500 };

/** Takes blocks until one no longer fits, and then ends with a link to the whole. */
export class Layout {
  private readonly taken: types.KnownBlock[] = [];
  private characters = 0;
  private isCut = false;

  constructor(
    readonly locale: Locale,
    /** Where the web app shows the same. */
    readonly url: string,
    private readonly room: { blocks: number; characters: number } = MESSAGE,
  ) {}

  /** All of them or none, so that buttons never lose their row. */
  add(...blocks: types.KnownBlock[]): void {
    const characters = this.characters + JSON.stringify(blocks).length;
    this.isCut ||= characters > this.room.characters || this.taken.length + blocks.length > this.room.blocks;
    if (this.isCut) return;
    this.taken.push(...blocks);
    this.characters = characters;
  }

  addText(escaped: string): void {
    for (const section of sections(escaped)) this.add(section);
  }

  blocks(): types.KnownBlock[] {
    return this.isCut ? [...this.taken, aside(link(this.url, messages.seeAll()(this.locale)))] : this.taken;
  }

  /** `closing` is shown even if the rest was cut. */
  toContent(escaped: string, ...closing: types.KnownBlock[]): Content {
    return { text: clip(escaped, LONGEST_SECTION), blocks: [...this.blocks(), ...closing] };
  }
}
