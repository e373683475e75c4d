import { PersonalData } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Db } from './db.js';

const messages = defineMessages({
  projects: { en: 'Project memberships', zh: '参与的项目', pl: 'Udział w projektach' },
  ownerKept: {
    en: 'A project that they own shows a code as its owner, until it is given another.',
    zh: '其负责的项目在指定新负责人之前，负责人显示为代号。',
    pl: 'Projekt, którego ta osoba jest właścicielem, pokazuje kod, dopóki nie dostanie nowego właściciela.',
  },
  updates: { en: 'Project updates', zh: '项目动态', pl: 'Aktualności projektów' },
  sent: { en: 'Announcements written', zh: '撰写的公告', pl: 'Napisane ogłoszenia' },
  workKept: {
    en: 'They were written for the company, and stay with a code as their author.',
    zh: '这些内容是为公司撰写的，会予以保留，作者显示为代号。',
    pl: 'Powstały dla firmy i zostają, z kodem zamiast autora.',
  },
  received: { en: 'Announcements received', zh: '收到的公告', pl: 'Otrzymane ogłoszenia' },
  receivedKept: {
    en: 'They stay under a code, so that the counts of readers do not change.',
    zh: '以代号形式保留，以免阅读人数发生变化。',
    pl: 'Zostają pod kodem, żeby liczby odbiorców się nie zmieniły.',
  },
});

@Injectable()
export class IntranetPersonalData {
  constructor(personalData: PersonalData) {
    personalData.declare<Db>(
      {
        name: 'projects',
        title: messages.projects(),
        find: (db, { employeeId }) =>
          db.project.findMany({
            where: { memberIds: { has: employeeId } },
            select: { name: true, ownerId: true },
          }),
        erase: (db, { employeeId }) => db.$executeRaw`
          UPDATE projects SET member_ids = array_remove(member_ids, ${employeeId}::uuid), version = version + 1
          WHERE member_ids @> ARRAY[${employeeId}::uuid] AND owner_id <> ${employeeId}::uuid`,
        kept: messages.ownerKept(),
      },
      {
        name: 'projectUpdates',
        title: messages.updates(),
        find: (db, { employeeId }) =>
          db.projectUpdate.findMany({
            where: { authorId: employeeId },
            select: { project: { select: { name: true } }, text: true, postedAt: true },
            orderBy: { position: 'asc' },
          }),
        kept: messages.workKept(),
      },
      {
        name: 'announcementsWritten',
        title: messages.sent(),
        find: (db, { subject }) =>
          db.announcement.findMany({ where: { subject }, orderBy: { sendAt: 'asc' } }),
        kept: messages.workKept(),
      },
      {
        name: 'announcementsReceived',
        title: messages.received(),
        find: (db, { employeeId }) =>
          db.recipient.findMany({
            where: { employeeId },
            select: { announcement: { select: { title: true, sendAt: true } }, acknowledgedAt: true },
          }),
        kept: messages.receivedKept(),
      },
    );
  }
}
