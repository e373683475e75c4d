import type { Sql } from '@atrium/database';
import { Global, Injectable, Module } from '@nestjs/common';
import type { CallContext } from '../authoring/context.js';

/** Work that follows every write, import and withdrawal in its transaction, so that none can forget it. */
@Injectable()
export class Recalculations {
  private readonly steps: ((context: CallContext<never>) => Promise<void>)[] = [];

  /** Call it from a constructor. */
  add<Db extends Sql>(step: (context: CallContext<Db>) => Promise<void>): void {
    this.steps.push(step);
  }

  async run(context: CallContext): Promise<void> {
    for (const step of this.steps) await step(context as CallContext<never>);
  }
}

@Global()
@Module({ providers: [Recalculations], exports: [Recalculations] })
export class RecalculationsModule {}
