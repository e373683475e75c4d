import { running } from './setup.js';

export default async function teardown(): Promise<void> {
  await running.postgres?.stop();
}
