import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { httpUrl, readSettings, setting } from './read-settings.js';

export const DEFAULT_ENCODER = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

export type EncoderSource = { type: 'hub'; name: string } | { type: 'folder'; name: string };

const source = setting(
  'none, a folder, or a Hugging Face name such as maker/model',
  (text): EncoderSource | null | undefined => {
    if (text === 'none') return null;
    if (statSync(text, { throwIfNoEntry: false })?.isDirectory())
      return { type: 'folder', name: resolve(text) };
    return /^\w[\w.-]*\/\w[\w.-]*$/.test(text) ? { type: 'hub', name: text } : undefined;
  },
);

export const encoderVariables = z.object({
  ATRIUM_ENCODER: source.optional(),
  ATRIUM_ENCODER_DIR: z.string().optional(),
  HF_ENDPOINT: httpUrl.optional(),
});

export class EncoderSettings {
  /** Undefined if it is off. */
  readonly source: EncoderSource | undefined;
  readonly hubUrl: string;
  /** Shared by all the data folders of one user of the machine. */
  readonly folder: string;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(encoderVariables, env);
    const chosen = given.ATRIUM_ENCODER;
    this.source = chosen === undefined ? { type: 'hub', name: DEFAULT_ENCODER } : (chosen ?? undefined);
    this.hubUrl = given.HF_ENDPOINT ?? 'https://huggingface.co';
    this.folder = resolve(
      given.ATRIUM_ENCODER_DIR ?? join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'atrium', 'encoders'),
    );
  }
}
