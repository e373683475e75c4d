import { envelopeSchema } from '@atrium/contracts';
import { Controller } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';
import { z } from 'zod';
import { Inbox } from './inbox.js';
import { PATTERN, PeerLinks, type Signed } from './peer-links.js';
import { snapshotRequestSchema, Snapshots } from './snapshots.js';

@Controller()
export class EventsController {
  constructor(
    private readonly inbox: Inbox,
    private readonly links: PeerLinks,
    private readonly snapshots: Snapshots,
  ) {}

  @MessagePattern(PATTERN.deliver)
  async deliver(message: unknown): Promise<Signed> {
    const { from, content } = this.links.open(message, z.array(envelopeSchema));
    return this.links.seal(from, await this.inbox.apply(from, content));
  }

  @MessagePattern(PATTERN.snapshot)
  async snapshot(message: unknown): Promise<Signed> {
    const { from, content } = this.links.open(message, snapshotRequestSchema);
    return this.links.seal(from, await this.snapshots.pageAfter(content));
  }
}
