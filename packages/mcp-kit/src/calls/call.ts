import type { Arguments, Caller, Card, PreviewMeta, RefusalDetail } from '@atrium/contracts';
import type { Media } from '../authoring/media.js';
import type { ToolEntry } from '../table/table.js';

export interface CallOptions {
  preview?: boolean;
  idempotencyKey?: string;
  fingerprint?: string;
}

export interface Call extends CallOptions {
  tool: ToolEntry;
  caller: Caller;
  arguments: Arguments;
}

export interface Success {
  status: 'ok';
  data: Arguments;
  text: string;
  card: Card;
  media?: Media[];
  preview?: PreviewMeta;
  reference?: Arguments;
  concerns?: string[];
}

export interface Refused {
  status: 'refused';
  refusal: RefusalDetail;
}

export type Answer = Success | Refused;
export type Outcome = Answer | { status: 'fault'; faultId: string };
