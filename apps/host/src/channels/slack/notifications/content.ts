import {
  type Decision,
  DECISIONS,
  type FollowUp,
  type Locale,
  type NotificationRequest,
} from '@atrium/contracts';
import type { Notification } from '../../../generated/prisma/client.js';

export function contentOf(
  { content }: Notification,
  locale: Locale,
): { text: string; followUps: FollowUp[] } {
  return (content as NotificationRequest['content'])[locale];
}

/** Set on a button that follows the inbox's convention, and so pins the request as it was shown. */
export function decisionOf({ arguments: { id, revision, decision } }: FollowUp): Decision | undefined {
  return typeof id === 'string' && typeof revision === 'string'
    ? DECISIONS.find((each) => each === decision)
    : undefined;
}
