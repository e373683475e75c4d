import type { EncoderSource } from '@atrium/service';

export interface Setup {
  source: EncoderSource;
  hubUrl: string;
  folder: string;
}

export type ToWorker = { type: 'load'; setup: Setup } | { type: 'encode'; id: number; text: string };

export type FromWorker =
  | { type: 'downloading'; done: number; total: number }
  /** `home` is this encoder's own folder, and `id` is the same wherever the same weights are loaded. */
  | { type: 'ready'; home: string; id: string; width: number }
  | { type: 'unusable'; reason: string }
  | { type: 'vector'; id: number; vector: Float32Array };
