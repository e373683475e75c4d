import { ChatSettings, Log } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Encoder } from '../../models/encoder/encoder.js';
import type { Judge } from './judge.js';
import type { TurnFacts } from './turn-facts.js';

@Injectable()
export class ClaimCheck implements OnApplicationBootstrap {
  private judge: Promise<Judge> | undefined;

  constructor(
    private readonly settings: ChatSettings,
    private readonly encoder: Encoder,
    private readonly log: Log,
  ) {}

  /** Only a model's words are checked, so a host without one loads and trains nothing. */
  onApplicationBootstrap(): void {
    if (this.settings.models.length === 0) return;
    this.encoder.readyAfter(this.addEncoder().catch((error: unknown) => this.log.fault(error)));
  }

  /** Whether the sentence tells of a change that has no receipt. `before` is the same answer up to it. */
  async isFalse(sentence: string, before: string, facts: TurnFacts): Promise<boolean> {
    return (await this.trained()).isFalse(sentence, before, facts);
  }

  private trained(): Promise<Judge> {
    return (this.judge ??= import('./judge.js').then(({ Judge }) => Judge.train()));
  }

  private async addEncoder(): Promise<void> {
    const better = await (await this.trained()).withEncoder(this.encoder);
    if (!better) return;
    this.judge = Promise.resolve(better);
    this.log.info("The check of a model's claims now uses the sentence encoder.");
  }
}
