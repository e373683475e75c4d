import { demoPeople } from '@atrium/demo-company';
import { Directory } from '@atrium/directory';
import type { DemoData } from '@atrium/service';
import { fold } from '@atrium/tabular';
import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { Duties } from '../duties.js';
import { saveDocument } from '../handbook/store.js';
import { ProjectAnnouncer } from '../projects/announcer.js';
import { fillConcerns } from './concerns.js';
import { DEMO_HANDBOOK } from './handbook.js';
import { DemoHelpDesk } from './help-desk.js';
import { DEMO_PROJECTS } from './projects.js';

const HR = '00201';

@Injectable()
export class DemoIntranet implements DemoData<Db> {
  constructor(
    private readonly directory: Directory,
    private readonly announcer: ProjectAnnouncer,
    private readonly duties: Duties,
    private readonly helpDesk: DemoHelpDesk,
  ) {}

  async isFilled(db: Db): Promise<boolean> {
    return (await db.announcement.count()) > 0;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const people = demoPeople(start);
    await this.directory.store(db, people);
    const idOf = (number: string): string =>
      people.find(({ staffNumber }) => staffNumber === number)?.id ?? '';
    const now = start.toZonedDateTimeISO('UTC');
    const ago = (days: number): Date => toTimeColumn(now.subtract({ days }));

    for (const { members, milestones, updates, ...project } of DEMO_PROJECTS) {
      const planned = milestones.map(([title, days, done]) => {
        return { title, key: fold(title), done, due: toDateColumn(now.toPlainDate().add({ days })) };
      });
      const posted = updates.map(([author, days, text]) => ({
        authorId: idOf(author),
        postedAt: ago(days),
        text,
      }));
      await db.project.create({
        data: {
          ...project,
          key: fold(project.name),
          ownerId: idOf(members[0] ?? ''),
          memberIds: members.map(idOf),
          milestones: { createMany: { data: planned } },
          updates: { createMany: { data: posted } },
        },
      });
    }
    await this.announcer.announce(db);
    for (const { passages, ...details } of DEMO_HANDBOOK)
      await saveDocument(db, { ...details, updatedAt: ago(14) }, passages);

    const [contact = '', reporter = ''] = people.flatMap(({ id, featured, lastDay }) =>
      featured || lastDay ? [] : id,
    );
    await fillConcerns(db, [idOf(HR), contact], reporter, ago);
    await this.duties.announce(db, 'concern_handler');

    const recipients = people.map(({ id, featured }, index) => ({
      employeeId: id,
      acknowledgedAt: featured || index % 4 === 0 ? null : ago(13),
    }));
    await db.announcement.create({
      data: {
        subject: idOf(HR),
        authorId: idOf(HR),
        title: 'The handbook has been updated',
        body: 'You may now work from home three days a week. Please read the section on remote work.',
        audience: { kind: 'everyone', key: '', name: 'everyone' },
        acknowledge: true,
        status: 'sent',
        sendAt: ago(14),
        recipients: { createMany: { data: recipients } },
      },
    });
    await this.helpDesk.fill(db, start, idOf);
  }
}
