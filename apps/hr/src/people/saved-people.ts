import { required } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { Announcer } from './announcer.js';
import type { SavedPerson } from './employee-forms.js';
import { byName, searchPeople } from './search.js';

@Injectable()
export class SavedPeople {
  constructor(private readonly announcer: Announcer) {}

  /** Tells the other apps, and gives the record as it is on `from`, by default today. */
  async announce(
    context: Context,
    id: string,
    { from, also = [] }: { from?: string; also?: { id: string }[] } = {},
  ): Promise<SavedPerson> {
    await this.announcer.announce(context.db, [id, ...also.map((other) => other.id)], context.now);
    const [person] = await searchPeople(context, { ids: [id], standing: 'everyone', on: from }, byName(0, 1));
    return { ...required(person), from };
  }
}
