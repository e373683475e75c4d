// Preloaded into an app, so that it stops where `runApp` has migrated and filled its database. Nest's `init` comes
// next, and would start jobs, send events and store what depends on one company's keys.
import { createRequire } from 'node:module';
import { announceReady } from '@atrium/processes';

const { NestApplication } = createRequire(import.meta.resolve('@atrium/service'))('@nestjs/core') as {
  NestApplication: { prototype: { init(): Promise<unknown> } };
};

NestApplication.prototype.init = () => {
  announceReady();
  return new Promise(() => undefined);
};
