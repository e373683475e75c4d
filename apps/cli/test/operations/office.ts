import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Arguments, ToolAnswer } from '@atrium/contracts';
import { freePort } from '@atrium/processes';
import { eventually, type HostClient, ScriptedModel, TestCompany, untilReady } from '@atrium/testing';
import { atrium, privateFolder } from '../helpers.js';
import { startCollector } from './collector.js';

export const APPS = ['host', 'hr', 'facilities', 'expenses', 'intranet'];

/** The whole demo company with metrics and traces on, and what an operator does to it. */
export async function openOffice() {
  const [company, model, collector] = await Promise.all([
    TestCompany.create({ apps: APPS, processes: true }),
    ScriptedModel.start(),
    startCollector(),
  ]);
  const folder = privateFolder();
  const metricsPorts = new Map<string, number>();
  for (const app of APPS) metricsPorts.set(app, await freePort());

  const start = (app: string) =>
    company.startApp(app, {
      ...model.env,
      ATRIUM_QUICK_PATH: 'off',
      ATRIUM_LOG_LEVEL: 'debug',
      ATRIUM_METRICS_PORT: String(metricsPorts.get(app)),
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: app === 'facilities' ? undefined : 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '200',
    });
  await Promise.all(APPS.map(start));
  await Promise.all(APPS.map((app) => untilReady(company.url(app))));

  const cli = (app: string, ...args: string[]) =>
    atrium(args, { ATRIUM_DATABASE_URL: company.envOf(app).ATRIUM_DATABASE_URL });
  return {
    company,
    model,
    collector,
    start,
    cli,
    file: (name: string) => join(folder, name),
    metrics: async (app: string) => (await fetch(`http://127.0.0.1:${metricsPorts.get(app)}/metrics`)).text(),

    async close() {
      await company.stop();
      await Promise.all([model.stop(), collector.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}
export type Office = Awaited<ReturnType<typeof openOffice>>;

export async function succeed(person: HostClient, tool: string, input: Arguments = {}): Promise<ToolAnswer> {
  const { status, body } = await person.call(tool, input);
  if (status !== 200) throw new Error(`${tool}: ${JSON.stringify(body)}`);
  return body as ToolAnswer;
}

export function expectNotice(person: HostClient, saying: RegExp): Promise<void> {
  return eventually(async () =>
    expect((await person.notifications()).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(saying),
    ),
  );
}
