import { erasureDone, personErased } from '@atrium/contracts';
import { Inbox, Outbox } from '@atrium/events';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { PersonalData } from './personal-data.js';

/** Erases a person when the host says so, and answers in the same transaction. */
@Injectable()
export class Erasures {
  constructor(inbox: Inbox, outbox: Outbox, personalData: PersonalData, { name: app }: AppSettings) {
    inbox.on(personErased, async (db, who) => {
      const { subject } = who;
      await personalData.erase(db, who);
      await outbox.publish(db, erasureDone, [{ entity: subject, data: { subject, app } }]);
    });
  }
}
