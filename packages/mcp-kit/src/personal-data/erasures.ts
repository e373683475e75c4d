import { erasureDone, erasuresRemembered, hostRestored, personErased } from '@atrium/contracts';
import { Inbox, Outbox } from '@atrium/events';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { PersonalData } from './personal-data.js';

const PER_EVENT = 1000;

/** Erases a person when the host says so, and answers in the same transaction. It reminds a restored host of them all. */
@Injectable()
export class Erasures {
  constructor(inbox: Inbox, outbox: Outbox, personalData: PersonalData, { name: app }: AppSettings) {
    inbox.on(personErased, async (db, who) => {
      const { subject } = who;
      await personalData.erase(db, who);
      await outbox.publish(db, erasureDone, [{ entity: subject, data: { subject, app } }]);
    });
    inbox.on(hostRestored, async (db) => {
      const subjects = await inbox.entities(db, personErased);
      const happenings = Array.from({ length: Math.ceil(subjects.length / PER_EVENT) }, (_, index) => ({
        entity: String(index),
        data: { subjects: subjects.slice(index * PER_EVENT, (index + 1) * PER_EVENT) },
      }));
      await outbox.publish(db, erasuresRemembered, happenings);
    });
  }
}
