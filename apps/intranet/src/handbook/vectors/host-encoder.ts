import {
  type Encoded,
  encodedSchema,
  ENCODER_PATH,
  type EncodeRequest,
  MOST_TEXTS_TO_ENCODE,
} from '@atrium/contracts';
import { AppSettings, Log, postToHost } from '@atrium/service';
import { Injectable } from '@nestjs/common';

/** The host's word for "off, loading or failed", which it reports itself. */
const NOT_READY = 409;

/** The company's one sentence encoder, which the host runs. */
@Injectable()
export class HostEncoder {
  /** So that an outage is one line in the log. */
  private isFailing = false;

  constructor(
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {}

  /** Undefined if the host has none now, or does not answer before the signal. With no texts it only names the encoder. */
  async encode({ texts, background }: EncodeRequest, signal: AbortSignal): Promise<Encoded | undefined> {
    const first = await this.ask({ texts: texts.slice(0, MOST_TEXTS_TO_ENCODE), background }, signal);
    for (let at = MOST_TEXTS_TO_ENCODE; first && at < texts.length; at += MOST_TEXTS_TO_ENCODE) {
      const next = await this.ask({ texts: texts.slice(at, at + MOST_TEXTS_TO_ENCODE), background }, signal);
      if (next?.encoder !== first.encoder) return undefined;
      first.vectors.push(...next.vectors);
    }
    return first;
  }

  private async ask(request: EncodeRequest, signal: AbortSignal): Promise<Encoded | undefined> {
    let status: number | undefined;
    try {
      const response = await postToHost(this.settings, ENCODER_PATH, request, signal);
      ({ status } = response);
      const body = await response.json();
      const encoded = status === NOT_READY ? undefined : encodedSchema.parse(body);
      this.isFailing = false;
      return encoded;
    } catch {
      // Background work is cut short on purpose, and a host that is starting is no news.
      if (request.background && status === undefined) return undefined;
      if (!this.isFailing)
        this.log.warn("the host's encoder does not answer; search goes by words", { status });
      this.isFailing = true;
      return undefined;
    }
  }
}
