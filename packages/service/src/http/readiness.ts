import { Controller, Get, SetMetadata } from '@nestjs/common';
import { ProblemError } from './problem.js';

export const PUBLIC_ROUTE = 'atrium:public';

/** Marks a route that needs no token. */
export const Public = (): MethodDecorator & ClassDecorator => SetMetadata(PUBLIC_ROUTE, true);

/** What must hold before this app can serve. */
export class Readiness {
  private readonly checks = new Map<string, () => boolean | Promise<boolean>>();

  require(name: string, check: () => boolean | Promise<boolean>): void {
    this.checks.set(name, check);
  }

  async waitingFor(): Promise<string[]> {
    const unmet = await Promise.all(
      [...this.checks].map(async ([name, check]) => ((await check()) ? [] : [name])),
    );
    return unmet.flat();
  }
}

@Public()
@Controller()
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('healthz')
  alive(): { status: string } {
    return { status: 'alive' };
  }

  @Get('readyz')
  async ready(): Promise<{ status: string }> {
    const unmet = await this.readiness.waitingFor();
    if (unmet.length > 0) throw new ProblemError(503, 'not_ready', `Waiting for: ${unmet.join(', ')}.`);
    return { status: 'ready' };
  }
}
