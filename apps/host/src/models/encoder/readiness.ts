import { ENCODER_PATH, type Progress, progressSchema } from '@atrium/contracts';
import { AppSettings, EncoderSettings, peerAuthorization } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Encoder } from './encoder.js';
import type { Report, Step } from './report.js';

const PROBE_TIMEOUT_MS = 3000;

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Whether everything that uses the encoder does so by now, in the host and in the departments. */
@Injectable()
export class EncoderReadiness {
  constructor(
    private readonly encoder: Encoder,
    private readonly encoderSettings: EncoderSettings,
    private readonly settings: AppSettings,
  ) {}

  async report(): Promise<Report> {
    const indexing = this.encoder.status === 'ready' ? await this.indexing() : [];
    const { status, failure } = this.encoder;
    const name = this.encoderSettings.source?.name;
    if (status === 'off') return { status, waitsFor: [] };
    if (status === 'failed') return { status, name, failure, waitsFor: [] };
    const waitsFor = [...this.ownSteps(), ...indexing];
    return { status: waitsFor.length > 0 ? 'loading' : 'ready', name, waitsFor };
  }

  private ownSteps(): Step[] {
    const { status, download, examples, awaited } = this.encoder;
    if (download && download.done < download.total)
      return [
        { step: 'download', progress: { done: megabytes(download.done), total: megabytes(download.total) } },
      ];
    if (status === 'loading') return [{ step: 'start' }];
    if (examples.size === 0) return awaited > 0 ? [{ step: 'training' }] : [];
    const sum = (key: keyof Progress): number => [...examples].reduce((all, each) => all + each[key], 0);
    return [{ step: 'examples', progress: { done: sum('done'), total: sum('total') } }];
  }

  private async indexing(): Promise<Step[]> {
    const steps = await Promise.all(
      this.settings.peers.map(async ({ name, url }): Promise<Step[]> => {
        const progress = url ? await this.ask(name, url) : undefined;
        return progress && progress.done < progress.total ? [{ step: 'index', server: name, progress }] : [];
      }),
    );
    return steps.flat();
  }

  /** Undefined for a department that stores no vectors, or is down: neither is waited for. */
  private async ask(name: string, url: string): Promise<Progress | undefined> {
    const body = await fetch(new URL(`${ENCODER_PATH}/${this.encoder.id}`, url), {
      headers: { authorization: await peerAuthorization(this.settings, name) },
      redirect: 'error',
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    return progressSchema.safeParse(body).data;
  }
}
