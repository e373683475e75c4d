import { Database } from '@atrium/database';
import { Colleagues, Reader, type Understanding } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/db.js';
import { Encoder } from '../../models/encoder/encoder.js';
import type { Toolset } from '../toolset.js';
import { ToolSearch } from './tool-search.js';
import { ClassifierTrainer } from './classifier-trainer.js';

const NAMES_KEPT_MS = 30_000;

export interface Interpreters {
  reader: Reader;
  search: ToolSearch;
}

/** Gives what reads messages and finds tools for one person's tools. */
@Injectable()
export class MessageReaders {
  private readonly built = new WeakMap<Toolset, Interpreters & { understanding: Understanding }>();
  private readonly names = new LRUCache<'all', Colleagues>({
    max: 1,
    ttl: NAMES_KEPT_MS,
    allowStale: true,
    noDeleteOnFetchRejection: true,
    fetchMethod: async () => {
      const people = await this.database.client.employee.findMany({ select: { name: true } });
      return new Colleagues(people.map(({ name }) => name));
    },
  });

  constructor(
    private readonly trainer: ClassifierTrainer,
    private readonly encoder: Encoder,
    private readonly database: Database<Db>,
  ) {}

  async of(toolset: Toolset): Promise<Interpreters> {
    const understanding = await this.trainer.understandingOf(toolset.inChat);
    const known = this.built.get(toolset);
    if (known?.understanding === understanding) return known;
    const reader = new Reader(
      toolset.inChat.filter(({ outside }) => !outside),
      understanding,
    );
    const made = { understanding, reader, search: new ToolSearch(toolset, reader, this.encoder) };
    this.built.set(toolset, made);
    return made;
  }

  colleagues(): Promise<Colleagues | undefined> {
    return this.names.fetch('all');
  }
}
