import { projectChanged } from '@atrium/contracts';
import { Outbox } from '@atrium/events';
import { Jobs } from '@atrium/jobs';
import { Recalculations } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';

/** Tells other apps of each project that is new, changed or gone since they last heard. */
@Injectable()
export class ProjectAnnouncer {
  constructor(
    private readonly outbox: Outbox,
    recalculations: Recalculations,
    jobs: Jobs,
  ) {
    recalculations.add<Db>(({ db }) => this.announce(db));
    // For what no tool changed: projects from before an upgrade, and erased members.
    jobs.whenDue('announce-projects', (db: Db) => this.announce(db));
  }

  async announce(db: Db): Promise<void> {
    const rows = await db.$queryRaw<{ id: string }[]>`
      WITH changed AS (
        INSERT INTO announced_projects
        SELECT id, version FROM projects EXCEPT SELECT id, version FROM announced_projects ORDER BY 1
        ON CONFLICT (id) DO UPDATE SET version = excluded.version WHERE announced_projects.version < excluded.version
        RETURNING id
      ), removed AS (DELETE FROM announced_projects WHERE id NOT IN (SELECT id FROM projects) RETURNING id)
      SELECT id::text FROM changed UNION SELECT id::text FROM removed`;
    if (rows.length === 0) return;
    const projects = await db.project.findMany({ where: { id: { in: rows.map(({ id }) => id) } } });
    const byId = new Map(projects.map((project) => [project.id, project]));
    const happenings = rows.map(({ id }) => ({ entity: id, data: { id, project: byId.get(id) ?? null } }));
    await this.outbox.publish(db, projectChanged, happenings);
  }
}
