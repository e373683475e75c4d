import type { Caller, FollowUp, NotificationList } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import { NotificationStore } from '../../notifications/notification-store.js';
import { ApprovalInbox } from '../approvals/approval-inbox.js';

const decides = ({ arguments: given }: FollowUp): boolean => 'decision' in given && 'revision' in given;

/** A person's notifications as they stand now. */
@Injectable()
export class Bell {
  constructor(
    private readonly store: NotificationStore,
    private readonly inbox: ApprovalInbox,
  ) {}

  /** A request that no longer waits for them as it was loses its buttons, whoever decided, changed or withdrew it. */
  async list(caller: Caller, limit: number, before?: string): Promise<NotificationList> {
    const list = await this.store.list(caller, limit, before);
    if (!list.notifications.some(({ followUps }) => followUps.some(decides))) return list;
    const { waiting, unavailable } = await this.inbox.of(caller);
    const mayWait = ({ tool, arguments: given }: FollowUp): boolean =>
      unavailable.some((server) => tool.startsWith(`${server}_`)) ||
      waiting.some(({ id, revision }) => id === given.id && revision === given.revision);
    const notifications = list.notifications.map((each) => ({
      ...each,
      followUps: each.followUps.filter((button) => !decides(button) || mayWait(button)),
    }));
    return { ...list, notifications };
  }
}
