import { type Caller, hasScope, type Scope } from '@atrium/contracts';
import { Refusal } from './refusal.js';
import type { ToolDefinition } from './tool.js';
import { refuse } from '../refusals.js';

function scopesOf({ effect, input, private: isPrivate, consoleOnly, atriumOnly }: ToolDefinition): Scope[] {
  const writes = effect !== 'read';
  const needs: [Scope, boolean | undefined][] = [
    ['write', writes],
    ['pay', isPrivate],
    ['approve', writes && 'decision' in input.shape],
    ['console', consoleOnly || atriumOnly],
  ];
  return needs.filter(([, isNeeded]) => isNeeded).map(([scope]) => scope);
}

/** What the tool needs and the caller's token was not granted. */
export function missingScopes(tool: ToolDefinition, caller: Caller): Scope[] {
  return caller.scopes ? scopesOf(tool).filter((scope) => !hasScope(caller, scope)) : [];
}

export function requireScopes(tool: ToolDefinition, caller: Caller): void {
  const missing = missingScopes(tool, caller);
  if (missing.length > 0) throw insufficientScope(missing);
}

export function requireScope(caller: Caller, scope: Scope): void {
  if (!hasScope(caller, scope)) throw insufficientScope([scope]);
}

function insufficientScope(missing: Scope[]): Refusal {
  return refuse.insufficientScope({ scopes: missing.join(', ') });
}
