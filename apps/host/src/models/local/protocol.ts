import type { ModelSettings } from '@atrium/service';
import type { Tokens } from '../engine.js';

export type Setup = Pick<ModelSettings, 'name' | 'url' | 'folder' | 'contextTokens' | 'threads'> & {
  /** Whether a missing file may be fetched. */
  downloads: boolean;
};

export interface Generation {
  system: string;
  turns: { isModel: boolean; text: string }[];
  /** In GBNF. */
  grammar: string;
}

export type ToWorker =
  | { type: 'load'; setup: Setup }
  | { type: 'generate'; id: number; generation: Generation }
  | { type: 'stop'; id: number };

export type FromWorker =
  | { type: 'downloading'; done: number; total: number }
  | { type: 'ready' }
  | { type: 'unusable'; reason: string }
  | { type: 'done'; id: number; text: string; tokens: Tokens }
  | { type: 'failed'; id: number; reason: string };
