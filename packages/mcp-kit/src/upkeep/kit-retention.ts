import { Inbox } from '@atrium/events';
import { Injectable } from '@nestjs/common';
import { forgetAnswers } from '../calls/idempotency.js';
import { Retention } from './retention.js';

/** A sender that is restored from an older backup would have its unsent events applied a second time. */
const APPLIED_EVENT_DAYS = 400;

/** The tables that the shared packages keep in every app. */
@Injectable()
export class KitRetention {
  constructor(retention: Retention, inbox: Inbox) {
    retention.after('conversations', (db, { before, limit }) => forgetAnswers(db, before, limit));
    retention.after(APPLIED_EVENT_DAYS, (db, { before, limit }) => inbox.forgetApplied(db, before, limit));
    retention.after(
      'audit',
      (db, { before, limit }) => db.$executeRaw`
        DELETE FROM kit.audit WHERE id IN (SELECT id FROM kit.audit WHERE at < ${before} ORDER BY at LIMIT ${limit})`,
    );
    retention.after(
      'audit',
      (db, { before, limit }) => db.$executeRaw`
        DELETE FROM kit.imports WHERE id IN (SELECT id FROM kit.imports WHERE heard_at < ${before} LIMIT ${limit})`,
    );
  }
}
