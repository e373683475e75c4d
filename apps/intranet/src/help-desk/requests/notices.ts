import { Directory, hasLeft } from '@atrium/directory';
import { type FollowUpDraft, type NotificationDraft, Notifier } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context, Db } from '../../db.js';
import type { HelpQueue } from '../../generated/prisma/client.js';
import { roleOf } from '../queues/queues.js';
import type { Request } from './access.js';
import { buttons } from './buttons.js';
import { messages } from './messages.js';

export function everyoneOn(queue: HelpQueue): Pick<NotificationDraft, 'employeeIds' | 'roles'> {
  const role = roleOf(queue);
  return { employeeIds: queue.handlerIds, roles: role ? [role] : [] };
}

/** Tells one side of a request what the other did. */
@Injectable()
export class Notices {
  constructor(
    private readonly notifier: Notifier,
    private readonly directory: Directory,
  ) {}

  toAsker({ db }: Context, request: Request, text: Message, more: FollowUpDraft[] = []): Promise<void> {
    const followUps = [buttons.view(request), ...more];
    return this.notifier.send(db, { employeeIds: [request.askerId], kind: 'decision', text, followUps });
  }

  /** Its assignee, or else all who handle its queue. */
  async toHandlers({ db, caller, now }: Context, request: Request, text: Message): Promise<void> {
    const { queue, number, askerId, status } = request;
    const assigneeId = await this.assigneeOf(db, request, now.toInstant());
    if (assigneeId && assigneeId === caller.employeeId) return;
    // One who took it by their role may have lost that since, which only the host knows.
    const mayRead = !assigneeId || queue.handlerIds.includes(assigneeId);
    await this.notifier.send(db, {
      ...(assigneeId ? { employeeIds: [assigneeId] } : everyoneOn(queue)),
      exceptEmployeeId: askerId,
      kind: 'request',
      text: mayRead ? text : messages.hasNews({ number }),
      followUps: [...(status === 'open' && mayRead ? [buttons.answer(request)] : []), buttons.view(request)],
    });
  }

  /** Unless they have left. */
  async assigneeOf(db: Db, { assigneeId }: Request, now: Temporal.Instant): Promise<string | undefined> {
    const assignee = assigneeId ? await this.directory.get(db, assigneeId) : undefined;
    return assignee && !hasLeft(assignee, now) ? assignee.id : undefined;
  }
}
