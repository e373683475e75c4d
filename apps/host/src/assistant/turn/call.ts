import type { Arguments, Locale, ToolInfo } from '@atrium/contracts';
import { canonicalJson } from '@atrium/mcp-kit';
import { joinSentences } from '@atrium/messages';
import { HOST } from '@atrium/service';
import type { ToolFailure, ToolRefusal, ToolReply } from '../../servers/tool-reply.js';
import type { Proposal } from '../actions/proposals.js';

/** A read or a preview that has run. */
export interface Call {
  tool: ToolInfo;
  input: Arguments;
  reply: ToolReply | Proposal;
}

/** Such as the time, which a model needs and the person did not ask for. */
export function isLookup(tool: ToolInfo): boolean {
  return tool.server === HOST && Object.keys(tool.examples).length === 0;
}

/** A search that has found something. */
export function isFound({ reply }: Call): boolean {
  return (
    reply.status === 'ok' &&
    Object.values(reply.data).some((value) => Array.isArray(value) && value.length > 0)
  );
}

export function areEqual(one: Arguments, other: Arguments): boolean {
  return canonicalJson(one) === canonicalJson(other);
}

export function noteOn(reply: ToolRefusal | ToolFailure, locale: Locale): string {
  if (reply.status === 'failed') return reply.note;
  return joinSentences([reply.refusal.reason, reply.refusal.nextStep], locale);
}
