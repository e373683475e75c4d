import { Directory } from '@atrium/directory';
import { button, type NotificationDraft, Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import type { Project } from '../generated/prisma/client.js';
import { messages } from './messages.js';

const MOST_NAMED = 5;

export interface ProjectChange {
  /** Missing for a new project. */
  before: Project | null | undefined;
  after: Project;
}

interface News {
  employeeId: string;
  project: Project;
}

function newsOf({ before, after: project }: ProjectChange): News[] {
  const isNewOwner = (id: string): boolean => id === project.ownerId && id !== before?.ownerId;
  return project.memberIds
    .filter((id) => !before?.memberIds.includes(id) || isNewOwner(id))
    .map((employeeId) => ({ employeeId, project }));
}

/** Tells people that they have joined a project, or now own one. */
@Injectable()
export class NewMembers {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
  ) {}

  /** Each person gets one notification, however many projects an import has put them on. Whoever acted gets none. */
  async tell({ db, caller }: Context, changes: ProjectChange[]): Promise<void> {
    const news = changes.flatMap(newsOf).filter(({ employeeId }) => employeeId !== caller.employeeId);
    if (news.length === 0) return;
    const actor = caller.employeeId ? await this.directory.get(db, caller.employeeId) : undefined;
    const by = actor?.name ?? messages.administrator();
    const drafts = [...Map.groupBy(news, ({ employeeId }) => employeeId)].map(
      ([employeeId, own]): NotificationDraft => {
        const to = { employeeIds: [employeeId], kind: 'project' };
        const only = own.length === 1 ? own[0]?.project : undefined;
        if (only) {
          const says = only.ownerId === employeeId ? messages.madeOwner : messages.added;
          const show = button(messages.show(), 'intranet_get_project', { project: only.id });
          return { ...to, text: says({ by, name: only.name }), followUps: [show] };
        }
        const named = own.slice(0, MOST_NAMED).map(({ project }) => project.name);
        const others = own.length > MOST_NAMED ? [messages.more({ count: own.length - MOST_NAMED })] : [];
        return {
          ...to,
          text: messages.addedToSeveral({ by, names: format.list([...named, ...others]) }),
          followUps: [button(messages.myProjects(), 'intranet_list_projects')],
        };
      },
    );
    await this.notifier.send(db, ...drafts);
  }
}
