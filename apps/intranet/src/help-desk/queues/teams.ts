import { ROLE_HOLDERS_PATH, type RoleHolders, roleHoldersSchema } from '@atrium/contracts';
import { Directory, hasLeft } from '@atrium/directory';
import { AppSettings, postToHost } from '@atrium/service';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import type { HelpQueue } from '../../generated/prisma/client.js';

/** A request's row may be locked meanwhile. */
const HOST_WAIT_MS = 2000;

/** Those who can act on a queue today: its named handlers, and all who have its role. */
export interface Team {
  /** Only the named ones, if the host did not say who has the role. */
  has(employeeId: string): boolean;
  /** True only if that is certain. */
  hasNobody(apartFrom?: string): boolean;
}

@Injectable()
export class Teams {
  constructor(
    private readonly directory: Directory,
    private readonly settings: AppSettings,
  ) {}

  async of(db: Db, { role, handlerIds }: HelpQueue, now: Temporal.Instant): Promise<Team> {
    const named = (await this.directory.getMany(db, handlerIds)).filter((person) => !hasLeft(person, now));
    const holders = role ? await this.holdersOf(role) : [];
    const members = [...named.map(({ id }) => id), ...(holders ?? [])];
    return {
      has: (employeeId) => members.includes(employeeId),
      hasNobody: (apartFrom) => holders !== undefined && members.every((id) => id === apartFrom),
    };
  }

  private async holdersOf(role: string): Promise<RoleHolders['employeeIds'] | undefined> {
    const signal = AbortSignal.timeout(HOST_WAIT_MS);
    const body = await postToHost(this.settings, ROLE_HOLDERS_PATH, { role }, signal)
      .then((response) => response.json())
      .catch(() => undefined);
    return roleHoldersSchema.safeParse(body).data?.employeeIds;
  }
}

/** One who has left, or lost the role by which they took a request, no longer has it. */
export const assigneeIn = (team: Team, { assigneeId }: { assigneeId: string | null }): string | undefined =>
  assigneeId && team.has(assigneeId) ? assigneeId : undefined;
