import { Directory } from '@atrium/directory';
import {
  type InputOf,
  Notifier,
  type OutputOf,
  Refusal,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { periodOf } from '../organisation/checks.js';
import { messages as common } from '../organisation/messages.js';
import { Announcer } from '../people/announcer.js';
import { type Employee, lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { todayOf } from '../people/history.js';
import { messages as people } from '../people/messages.js';
import { delegateForm, type Delegation, endForm, listForm } from './delegation-forms.js';
import { messages } from './messages.js';

const MOST_DAYS = 366;

/** Other departments learn of a delegation with the person, and apply it on its days. */
@Injectable()
export class DelegationTools {
  constructor(
    private readonly directory: Directory,
    private readonly announcer: Announcer,
    private readonly notifier: Notifier,
  ) {}

  @Tool(delegateForm)
  async delegate(
    input: InputOf<typeof delegateForm>,
    context: Context,
  ): Promise<OutputOf<typeof delegateForm>> {
    const { db, now } = context;
    const manager = await ownRecord(context);
    const today = todayOf(manager, now).toString();
    const { from = today, to } = input;
    periodOf(from, to, MOST_DAYS);
    if (to < today)
      throw new Refusal({ code: 'in_the_past', reason: messages.over(), nextStep: common.checkDates() });

    const {
      id: delegateId,
      name,
      staffNumber,
      firstDay,
      lastDay,
    } = await this.directory.find(context, input.delegate, (delegate) => ({
      tool: delegateForm.name,
      arguments: { ...input, delegate },
    }));
    if (delegateId === manager.id || firstDay > from || (lastDay ?? to) < to) {
      const reason = delegateId === manager.id ? messages.oneself() : messages.notThere({ name });
      throw new Refusal({ code: 'unfit_delegate', reason, nextStep: messages.nameAnother() });
    }

    await lockEmployee(db, manager.id);
    const twin = (await standing(context, manager)).find(
      (one) => one.delegateId === delegateId && one.from <= to && from <= one.to,
    );
    if (twin) {
      const reason = messages.already({ name, dates: format.dates(twin.from, twin.to) });
      throw new Refusal({ code: 'already_delegated', status: 409, reason, nextStep: messages.endItFirst() });
    }
    const { id } = await db.delegation.create({
      data: { employeeId: manager.id, delegateId, firstDay: toDateColumn(from), lastDay: toDateColumn(to) },
    });
    await this.announcer.announce(db, [manager.id], now);
    const text = messages.asked({ name: manager.name, dates: format.dates(from, to) });
    await this.notifier.send(db, { kind: 'delegation', employeeIds: [delegateId], text });
    context.undoWith(endForm.name, { id });
    return { id, delegate: name, staffNumber, from, to };
  }

  @Tool(endForm)
  async end(input: InputOf<typeof endForm>, context: Context): Promise<OutputOf<typeof endForm>> {
    const { db, now } = context;
    const manager = await ownRecord(context);
    await lockEmployee(db, manager.id);
    const named = input.delegate ? await this.directory.matching(db, input.delegate) : undefined;
    const ended = (await standing(context, manager)).filter(
      ({ id, delegateId }) =>
        (input.id ?? id) === id && (named?.some((person) => person.id === delegateId) ?? true),
    );
    if (ended.length === 0) {
      throw new Refusal({
        code: 'not_found',
        status: 404,
        reason: messages.none(),
        nextStep: people.nothingToDo(),
      });
    }
    await db.delegation.deleteMany({ where: { id: { in: ended.map(({ id }) => id) } } });
    await this.announcer.announce(db, [manager.id], now);
    for (const { delegateId, from, to } of ended) {
      context.undoWith(delegateForm.name, { delegate: delegateId, from, to });
      const text = messages.released({ name: manager.name, dates: format.dates(from, to) });
      await this.notifier.send(db, { kind: 'delegation', employeeIds: [delegateId], text });
    }
    return { ended };
  }

  @Tool(listForm)
  async list(input: InputOf<typeof listForm>, context: Context): Promise<OutputOf<typeof listForm>> {
    const window = tableWindow({ ...input, sort: 'from' });
    const { rows, nextCursor } = toTablePage(
      (await standing(context, await ownRecord(context))).slice(window.skip),
      window,
    );
    return { delegations: rows, nextCursor };
  }
}

/** Those that have not ended. */
async function standing(
  { db, now }: Context,
  manager: Employee,
): Promise<(Delegation & { delegateId: string })[]> {
  const rows = await db.delegation.findMany({
    where: { employeeId: manager.id, lastDay: { gte: toDateColumn(todayOf(manager, now)) } },
    include: { delegate: { select: { name: true } } },
    orderBy: [{ firstDay: 'asc' }, { id: 'asc' }],
  });
  return rows.map(({ id, delegateId, delegate, firstDay, lastDay }) => ({
    id,
    delegateId,
    delegate: delegate.name,
    from: fromDateColumn(firstDay).toString(),
    to: fromDateColumn(lastDay).toString(),
  }));
}
