import type { Sql } from '@atrium/database';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { Registry } from '../registry/registry.js';
import { PersonalData } from './personal-data.js';

const messages = defineMessages({
  uploads: { en: 'Uploaded files', zh: '上传的文件', pl: 'Przesłane pliki' },
  uploadsKept: {
    en: 'A file that is attached to a record shares that record’s fate.',
    zh: '已附在记录上的文件随该记录一并处理。',
    pl: 'Plik dołączony do wpisu jest traktowany tak jak ten wpis.',
  },
  receipts: { en: 'Stored confirmations', zh: '保存的操作回执', pl: 'Zapisane potwierdzenia' },
  audit: { en: 'Audit entries', zh: '审计记录', pl: 'Wpisy audytu' },
  auditKept: {
    en: 'They hold only ids, and stay for the audit period to show who did what.',
    zh: '其中只有编号，在审计保留期内留存，以便追溯操作。',
    pl: 'Zawierają tylko identyfikatory i zostają na okres audytu, by było wiadomo, kto co zrobił.',
  },
});

/** What the kit's own tables hold about a person, in every app. */
@Injectable()
export class KitPersonalData {
  constructor(personalData: PersonalData, registry: Registry) {
    const confidentialTools = (): string[] =>
      [...registry.tools].flatMap(([name, { definition }]) => (definition.confidential ? name : []));
    personalData.declare<Sql, { id: string }>({
      name: 'uploads',
      title: messages.uploads(),
      find: (db, { subject }) => db.$queryRaw`
        SELECT id::text, filename, media_type AS "mediaType", uploaded_at AS "uploadedAt"
        FROM kit.files WHERE subject = ${subject} ORDER BY uploaded_at`,
      async expand(db, file) {
        const [row] = await db.$queryRaw<
          { bytes: Uint8Array }[]
        >`SELECT bytes FROM kit.files WHERE id = ${file.id}::uuid`;
        return { ...file, base64: row && Buffer.from(row.bytes).toString('base64') };
      },
      erase: (db, { subject }) =>
        db.$executeRaw`DELETE FROM kit.files WHERE subject = ${subject} AND NOT kept`,
      kept: messages.uploadsKept(),
    });
    personalData.declare(
      {
        name: 'confirmations',
        title: messages.receipts(),
        find: (db, { subject }) => db.$queryRaw<object[]>`
          SELECT created_at AS at, tool, answer ->> 'status' AS status
          FROM kit.idempotency_keys
          WHERE subject = ${subject} AND tool <> ALL (${confidentialTools()}::text[]) ORDER BY created_at`,
        erase: (db, { subject }) =>
          db.$executeRaw`DELETE FROM kit.idempotency_keys WHERE subject = ${subject}`,
      },
      {
        name: 'audit',
        title: messages.audit(),
        find: (db, { subject, employeeId }) => db.$queryRaw<object[]>`
          SELECT at, channel, tool, outcome, record_id AS "recordId", subject <> ${subject} AS "bySomeoneElse"
          FROM kit.audit WHERE subject = ${subject} OR employee_id = ${employeeId} ORDER BY at`,
        kept: messages.auditKept(),
      },
    );
  }
}
