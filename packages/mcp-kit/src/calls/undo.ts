import type { Card, FollowUp, Locale } from '@atrium/contracts';
import type { Undo } from '../authoring/context.js';
import { messages } from '../messages.js';
import { canonicalJson } from './fingerprint.js';

const keyOf = ({ tool, arguments: given }: Undo): string => canonicalJson({ tool, given });

/** A button that the card already has for the same call is marked, and not shown twice. */
export function withUndo(card: Card, calls: Undo[], locale: Locale): Card {
  if (calls.length === 0) return card;
  const followUps: FollowUp[] = [...(card.followUps ?? [])];
  for (const [index, call] of calls.entries()) {
    const given = Object.entries(call.arguments).filter(([, value]) => value !== null && value !== undefined);
    const undo = { tool: call.tool, arguments: Object.fromEntries(given) };
    const place = followUps.findIndex((each) => keyOf(each) === keyOf(undo));
    const label = messages.undo({ step: index + 1, steps: calls.length })(locale);
    followUps[place < 0 ? followUps.length : place] = { label, ...undo, ...followUps[place], undoes: true };
  }
  return { ...card, followUps };
}
