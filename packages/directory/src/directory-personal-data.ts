import { anonymous } from '@atrium/contracts';
import { PersonalData } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { Directory } from './directory.js';

const messages = defineMessages({
  title: { en: 'Directory entry', zh: '通讯录条目', pl: 'Wpis w spisie pracowników' },
  kept: {
    en: 'Office, department, manager and dates stay under a code, because other records refer to them.',
    zh: '办公地点、部门、上级和日期以代号形式保留，因为其他记录会引用它们。',
    pl: 'Biuro, dział, przełożony i daty zostają pod kodem, bo odwołują się do nich inne wpisy.',
  },
});

/** The copy is erased here and not by HR's next announcement, because HR may be down. */
@Injectable()
export class DirectoryPersonalData {
  constructor(personalData: PersonalData, directory: Directory) {
    personalData.declare({
      name: 'directory',
      title: messages.title(),
      find: (db, { employeeId }) => directory.getMany(db, [employeeId]),
      async erase(db, { employeeId }) {
        const person = await directory.get(db, employeeId);
        if (person) await directory.store(db, [{ ...person, ...anonymous(employeeId) }]);
      },
      kept: messages.kept(),
    });
  }
}
