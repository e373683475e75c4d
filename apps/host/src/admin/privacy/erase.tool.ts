import { anonymous, erasureDone, NO_EMPLOYEE, personErased } from '@atrium/contracts';
import { Inbox, Outbox } from '@atrium/events';
import {
  type CallContext,
  defineTool,
  type InputOf,
  note,
  type OutputOf,
  PersonalData,
  Refusal,
  toNotificationRequest,
  Tool,
} from '@atrium/mcp-kit';
import { format, joinSentences } from '@atrium/messages';
import { Clock, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { addNotifications } from '../../notifications/add-notifications.js';
import type { Db } from '../../platform/db.js';
import { lockOthersAccount } from '../accounts/managed-account.js';
import { DataInventory, type DataSummary, inventorySchema } from './data-inventory.js';
import { formerField, requireFormer } from './former-accounts.js';
import { inventoryBlocks } from './inventory-blocks.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const erasePerson = defineTool({
  name: 'system_erase_person',
  title: messages.erase(),
  description:
    'Erases the personal data of someone who has left, in the host and every department. It commits only with the fingerprint of its preview.',
  permission: ['admin'],
  effect: 'change',
  consoleOnly: true,
  previewFirst: true,
  input: z.object({ id: formerField }),
  output: inventorySchema.extend({ id: z.string(), name: z.string() }),
  terms: ({ id, holdings }) => [id, holdings.map(({ server, name, count }) => [server, name, count])],
  present: (summary, { preview }) => {
    const { name, answered } = summary;
    const begun = answered.length > 0 ? messages.begun({ name, servers: format.list(answered) }) : undefined;
    return {
      text: preview ? messages.proposed({ name }) : (begun ?? messages.finished({ name })),
      card: {
        title: messages.erase(),
        subtitle: name,
        blocks: [
          ...(preview ? [note(messages.final())] : []),
          ...inventoryBlocks(summary, true),
          note(messages.elsewhere()),
        ],
      },
    };
  },
});

const codeOf = (subject: string, employeeId: string): string =>
  anonymous(employeeId === NO_EMPLOYEE ? subject : employeeId).name;

function requireClear({ down, holdings }: DataSummary): void {
  if (down.length > 0) {
    const reason = messages.down({ servers: format.list(down) });
    throw new Refusal({ code: 'server_down', status: 409, reason, nextStep: messages.tryLater() });
  }
  const objections = holdings.flatMap(({ title, objection }) =>
    objection ? [messages.objection({ title, objection })] : [],
  );
  if (objections.length === 0) return;
  throw new Refusal({
    code: 'unsettled',
    status: 409,
    reason: (locale) =>
      joinSentences(
        objections.map((objection) => objection(locale)),
        locale,
      ),
    nextStep: messages.settleFirst(),
  });
}

/** The host's part commits with the yes. The departments' parts follow through the outbox, and each reports back. */
@Injectable()
export class ErasePerson {
  constructor(
    inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly inventory: DataInventory,
    private readonly personalData: PersonalData,
    private readonly clock: Clock,
  ) {
    inbox.on(erasureDone, (db: Db, { subject, app }) => this.tickOff(db, subject, app));
  }

  @Tool(erasePerson)
  async erase(
    input: InputOf<typeof erasePerson>,
    context: CallContext<Db>,
  ): Promise<OutputOf<typeof erasePerson>> {
    const { db, caller, now, delivery } = context;
    await lockOthersAccount(context, input.id);
    const { subject, employeeId, lastDay, name, email, waitingFor } = await requireFormer(
      db,
      toTimeColumn(now),
      input.id,
    );
    if (waitingFor) throw refuse.alreadyErased();
    const who = { subject, employeeId, lastDay };
    const summary = await this.inventory.of(db, caller, who);
    requireClear(summary);

    await this.personalData.erase(db, who);
    await db.erasure.create({
      data: { accountId: subject, employeeId, actorId: caller.subject, waitingFor: summary.answered },
    });
    await this.outbox.publish(db, personErased, [{ entity: subject, data: who }]);
    // A receipt is stored, so only the preview says who it is.
    const shown = name === email ? email : `${name} (${email})`;
    return { ...summary, id: subject, name: delivery.preview ? shown : codeOf(subject, employeeId) };
  }

  private async tickOff(db: Db, subject: string, app: string): Promise<void> {
    const [erasure] = await db.$queryRaw<{ actorId: string; employeeId: string; isDone: boolean }[]>`
      UPDATE erasures SET waiting_for = array_remove(waiting_for, ${app})
      WHERE account_id = ${subject}::uuid AND ${app} = ANY(waiting_for)
      RETURNING actor_id::text AS "actorId", employee_id::text AS "employeeId", waiting_for = '{}' AS "isDone"`;
    if (!erasure?.isDone) return;
    const text = messages.finished({ name: codeOf(subject, erasure.employeeId) });
    await addNotifications(
      db,
      [erasure.actorId],
      toNotificationRequest({ kind: 'account', text }),
      this.clock.date(),
    );
  }
}
