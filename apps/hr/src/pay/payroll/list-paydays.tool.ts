import { button, defineList } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as payMessages } from '../messages.js';
import { paydaySchema } from '../paydays.js';
import { messages } from './messages.js';
import { listPaydaysExamples } from './paydays.examples.js';

export const listPaydays = defineList({
  name: 'hr_list_paydays',
  title: messages.paydays(),
  description: "Each office's payday.",
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 62 },
  ...listPaydaysExamples,
  sort: { by: ['name'], default: 'name' },
  output: { paydays: z.array(paydaySchema) },
  rows: 'paydays',
  columns: [
    { label: messages.office(), cell: ({ office }) => office.name, sort: 'name' },
    { label: payMessages.paydayTitle(), cell: ({ day }) => messages.paydayRule({ day: day ?? 0 }) },
  ],
  rowButtons: ({ office, day, version }) => [
    button(messages.setPayday(), 'hr_set_payday', { version, office: office.code, day }),
  ],
  text: () => messages.paydays(),
  async load({ matches, direction, skip, take }, { db }) {
    const offices = await db.office.findMany({
      where: { name: matches },
      orderBy: [{ name: direction }, { id: 'asc' }],
      skip,
      take,
    });
    const rules = new Map((await db.payday.findMany()).map((rule) => [rule.officeId, rule]));
    const paydays = offices.map((office) => {
      const rule = rules.get(office.id);
      return { office, day: rule?.day ?? null, version: String(rule?.version ?? 0) };
    });
    return { paydays };
  },
});
