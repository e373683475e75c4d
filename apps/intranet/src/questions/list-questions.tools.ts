import { Directory } from '@atrium/directory';
import { button, type Column, defineList, field, type ListQuery } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { notOwn } from './answer-question.tool.js';
import { answerButton } from './ask-hr.tool.js';
import { messages } from './messages.js';
import { listQuestionsExamples, listStaffQuestionsExamples } from './question.examples.js';

const questionSchema = z.object({
  id: z.string(),
  asker: z.string(),
  text: z.string(),
  askedAt: z.string(),
  answer: z.string().nullable(),
});
type Question = z.infer<typeof questionSchema>;

const COLUMNS: Column<Question>[] = [
  { label: messages.asked(), cell: (row) => format.date(row.askedAt), sort: 'date' },
  { label: messages.question(), cell: (row) => row.text },
  { label: messages.answer(), cell: (row) => row.answer ?? messages.waiting() },
];

const shared = {
  atriumOnly: true,
  filters: { waiting: field.flag(messages.waiting(), 'Only those with no answer').optional() },
  sort: { by: ['date'], default: '-date' },
  output: { questions: z.array(questionSchema) },
  rows: 'questions',
  text: ({ questions }: { questions: Question[] }) => messages.listed({ count: questions.length }),
  inject: { directory: Directory },
} as const;

async function loadQuestions(
  { db, caller }: Context,
  directory: Directory,
  { waiting, matches, direction, skip, take }: ListQuery & { waiting?: boolean },
  among: Prisma.QuestionWhereInput,
  firstBy: Prisma.QuestionOrderByWithRelationInput[] = [],
): Promise<{ questions: Question[] }> {
  const rows = await db.question.findMany({
    where: { ...among, text: matches, answer: waiting ? null : undefined },
    orderBy: [...firstBy, { askedAt: direction }, { id: 'asc' }],
    skip,
    take,
  });
  const askerIds = rows.map(({ askerId }) => askerId);
  const names = await directory.names(db, askerIds);
  const questions = rows.map((row) => ({
    ...row,
    asker: names.get(row.askerId) ?? '',
    askedAt: isoTimeOf(row.askedAt, caller.timeZone),
  }));
  return { questions };
}

export const listQuestions = defineList({
  ...shared,
  name: 'intranet_list_questions',
  title: messages.myQuestions(),
  description: "Lists the caller's questions to HR, with their answers.",
  permission: ['employee'],
  page: { group: 'own', order: 90 },
  ...listQuestionsExamples,
  columns: COLUMNS,
  buttons: () => [button(messages.askHr(), 'intranet_ask_hr')],
  load: (query, context, { directory }) =>
    loadQuestions(context, directory, query, { askerId: context.employeeId }),
});

export const listStaffQuestions = defineList({
  ...shared,
  name: 'intranet_list_staff_questions',
  title: messages.staffQuestions(),
  description: 'Lists the questions that others have handed to HR, those that wait first.',
  permission: ['hr'],
  page: { group: 'admin', order: 10 },
  ...listStaffQuestionsExamples,
  columns: [{ label: messages.from(), cell: (row) => row.asker }, ...COLUMNS],
  rowButtons: ({ id, answer }) => [
    answer === null
      ? answerButton(id)
      : button(messages.correctAnswer(), 'intranet_answer_question', { id, answer, correction: true }),
  ],
  load(query, context, { directory }) {
    const waitingFirst = { answeredAt: { sort: 'desc', nulls: 'first' } } as const;
    return loadQuestions(
      context,
      directory,
      query,
      notOwn(context),
      query.direction === 'desc' ? [waitingFirst] : [],
    );
  },
});
