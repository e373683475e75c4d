import { defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { findEmployee } from '../people/find-employee.js';
import { messages } from './messages.js';
import { presentPayslip } from './payslip-card.js';
import { type Payslip, payslipSchema, publishedPayslip } from './payslips.js';
import { getPayslipPhrases } from './get-payslip.phrases.js';

const definition = defineTool({
  name: 'hr_get_payslip',
  title: messages.title(),
  description:
    "Shows one month's published payslip, with its PDF: gross and net pay, tax and other deductions. Use it for " +
    "questions about the user's salary. Only HR may name someone else; managers may not.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  featured: true,
  examples: {
    en: [
      'Show my payslip',
      'Open my latest pay slip',
      'I need my pay stub for May',
      'How much was I paid last month?',
      'What is my salary?',
      'What was my net pay in April?',
      'How much did I earn before tax, gross?',
      'How much tax was deducted from my pay?',
      'What was my take-home on the last paycheck?',
      'Break down my wages and deductions',
      'Did I get a bonus in June?',
      'Can I see my salary statement from payroll?',
      'Download my payslip as a PDF',
      'How much money do I make?',
      'What is my income?',
      'How much am I paid for my work?',
      'What does my job pay me each month?',
      'How much is my next paycheck?',
      'Tell me my earnings',
      'What is my rate of pay?',
    ],
    zh: [
      '查看我的工资条',
      '给我看看五月份的工资单',
      '上个月发了多少钱',
      '我的工资是多少',
      '四月的实发工资',
      '税后到手多少',
      '这次扣了多少个税',
      '社保和公积金扣了多少',
      '最近一期的薪资明细',
      '查一下我的薪水',
      '六月有没有发奖金',
      '我上月的税前收入',
      '下载工资条的PDF',
      '我每个月挣多少钱',
      '这个月的工资条',
    ],
    pl: [
      'Pokaż mój pasek płacowy',
      'Otwórz ostatni pasek wynagrodzenia',
      'Poproszę odcinek wypłaty za maj',
      'Ile zarobiłem w zeszłym miesiącu?',
      'Jaka jest moja pensja?',
      'Ile dostałam na rękę w kwietniu?',
      'Ile wyniosła moja ostatnia wypłata?',
      'Moje wynagrodzenie brutto i netto',
      'Ile podatku potrącono mi z pensji?',
      'Jakie składki i potrącenia mam na pasku?',
      'Czy dostałem premię w czerwcu?',
      'Ile zarabiam?',
      'Pobierz pasek płacowy w PDF',
    ],
  },
  phrases: getPayslipPhrases,
  input: z.object({
    month: field
      .month(messages.month(), 'YYYY-MM. Leave out for the latest published.', { direction: 'past' })
      .optional(),
    employee: employeeField,
  }),
  output: payslipSchema,
  // "The latest" and a name may both come to mean another payslip.
  resolved: ({ month, employee }, input) => ({ month, ...(input.employee && { employee: employee.id }) }),
  present: (payslip, { input }) => presentPayslip(payslip, input.employee !== undefined),
});

@Injectable()
export class GetPayslipTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<Payslip> {
    const call = { tool: definition.name, input };
    return publishedPayslip(context, await findEmployee(context, { ...call, records: 'pay' }), call);
  }
}
