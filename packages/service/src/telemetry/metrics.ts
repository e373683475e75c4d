import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Gauge as GaugeDefinition, Labels, Operation } from './observe.js';

const SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];
const READ_MS = 2000;

/** Served on a port of their own, so that whoever reaches the app does not reach them. */
export class Metrics {
  readonly faults: Counter;
  private readonly registry = new Registry();
  private readonly histograms = new Map<Operation, Histogram>();
  private readonly server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    this.registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': this.registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });

  constructor(app: string) {
    const registers = [this.registry];
    this.registry.setDefaultLabels({ app });
    collectDefaultMetrics({ register: this.registry });
    this.faults = new Counter({ name: 'atrium_faults_total', help: 'Faults that were logged', registers });
  }

  record(operation: Operation, labels: Labels, milliseconds: number): void {
    this.histogramOf(operation).observe(labels, milliseconds / 1000);
  }

  async listen(gauges: GaugeDefinition[], port: number, address: string): Promise<void> {
    for (const definition of gauges) {
      const { name, help, labels: labelNames = [] } = definition;
      const metric: Gauge = new Gauge({
        name: `atrium_${name}`,
        help,
        labelNames,
        registers: [],
        // A database that is down or hangs must not take the other figures with it.
        async collect() {
          const late = sleep(READ_MS, undefined, { ref: false });
          const readings = await Promise.race([definition.read(), late]).catch(() => undefined);
          metric.reset();
          if (!readings && labelNames.length === 0) metric.set(Number.NaN);
          for (const { labels = {}, value } of readings ?? []) metric.set(labels, value);
        },
      });
      this.registry.registerMetric(metric);
    }
    await once(this.server.listen(port, address), 'listening');
  }

  private histogramOf(operation: Operation): Histogram {
    const known = this.histograms.get(operation);
    if (known) return known;
    const histogram = new Histogram({
      name: `atrium_${operation.name}_duration_seconds`,
      help: operation.help,
      labelNames: [...operation.labels, 'outcome'],
      buckets: SECONDS,
      registers: [this.registry],
    });
    this.histograms.set(operation, histogram);
    return histogram;
  }
}
