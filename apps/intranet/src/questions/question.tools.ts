import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  type InputOf,
  Notifier,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  type Text,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { excerpt } from '@atrium/tabular';
import { fromTimeColumn, timeWithOffset, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { listCard } from '../tables.js';
import { answerButton } from './ask-hr.tool.js';
import { messages } from './messages.js';
import {
  answerQuestionExamples,
  listQuestionsExamples,
  listStaffQuestionsExamples,
} from './question.examples.js';
import { refuse } from './refusals.js';

const questionSchema = z.object({
  id: z.string(),
  asker: z.string(),
  text: z.string(),
  askedAt: z.string(),
  answer: z.string().nullable(),
});
const input = z.object({
  waiting: field.flag(messages.waiting(), 'Only those with no answer').optional(),
  ...tableInput(['date'], '-date'),
});
const output = z.object({ questions: z.array(questionSchema), ...pagingOutput });
type Page = z.infer<typeof output>;

const COLUMNS = [
  { label: messages.asked(), sort: 'date' },
  { label: messages.question() },
  { label: messages.answer() },
];
const cellsOf = ({ askedAt, text, answer }: z.infer<typeof questionSchema>): Text[] => [
  format.date(askedAt),
  text,
  answer ?? messages.waiting(),
];

const listOwn = defineTool({
  name: 'intranet_list_questions',
  title: messages.myQuestions(),
  description: "Lists the caller's questions to HR, with their answers.",
  permission: ['employee'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'own', order: 90 },
  ...listQuestionsExamples,
  input,
  output,
  present: ({ questions, nextCursor }, view) => ({
    text: messages.listed({ count: questions.length }),
    card: listCard(
      {
        tool: 'intranet_list_questions',
        title: messages.myQuestions(),
        columns: COLUMNS,
        rows: questions.map((question) => ({ cells: cellsOf(question) })),
        buttons: [{ label: messages.askHr(), tool: 'intranet_ask_hr', arguments: {} }],
      },
      view.input,
      nextCursor,
    ),
  }),
});

const listAll = defineTool({
  name: 'intranet_list_staff_questions',
  title: messages.staffQuestions(),
  description: 'Lists the questions that others have handed to HR, those that wait first.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 10 },
  ...listStaffQuestionsExamples,
  input,
  output,
  present: ({ questions, nextCursor }, view) => ({
    text: messages.listed({ count: questions.length }),
    card: listCard(
      {
        tool: 'intranet_list_staff_questions',
        title: messages.staffQuestions(),
        columns: [{ label: messages.from() }, ...COLUMNS],
        rows: questions.map((question) => ({
          cells: [question.asker, ...cellsOf(question)],
          followUps: [
            question.answer === null
              ? answerButton(question.id)
              : {
                  ...answerButton(question.id),
                  label: messages.correctAnswer(),
                  arguments: { id: question.id, answer: question.answer, correction: true },
                },
          ],
        })),
      },
      view.input,
      nextCursor,
    ),
  }),
});

const answerQuestion = defineTool({
  name: 'intranet_answer_question',
  title: messages.answerQuestion(),
  description: 'Answers a question that was handed to HR. The asker is notified.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...answerQuestionExamples,
  input: z.object({
    id: field.record(messages.question(), 'Its id', { listedBy: 'intranet_list_staff_questions' }),
    answer: field.message(messages.answer(), 'As the asker will read it'),
    correction: field.flag(messages.correction(), 'It replaces the answer that was given').optional(),
  }),
  output: z.object({ asker: z.string(), question: z.string(), answer: z.string() }),
  present: ({ asker: name, question, answer }, { preview }) => ({
    text: (preview ? messages.proposeAnswer : messages.answered)({ name }),
    card: {
      title: messages.answerQuestion(),
      blocks: [
        { type: 'note', text: messages.asks({ name, question }) },
        { type: 'note', text: answer, tone: 'info' },
      ],
    },
  }),
});

const notOwn = ({ caller }: Context): Prisma.QuestionWhereInput =>
  caller.employeeId ? { askerId: { not: caller.employeeId } } : {};

@Injectable()
export class QuestionTools {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
  ) {}

  @Tool(listOwn)
  own(given: InputOf<typeof listOwn>, context: Context): Promise<Page> {
    return this.list(context, given, { askerId: context.employeeId }, []);
  }

  @Tool(listAll)
  all(given: InputOf<typeof listAll>, context: Context): Promise<Page> {
    const waitingFirst =
      given.sort === '-date' ? [{ answeredAt: { sort: 'desc', nulls: 'first' } } as const] : [];
    return this.list(context, given, notOwn(context), waitingFirst);
  }

  @Tool(answerQuestion)
  async answer(
    { id, answer, correction }: InputOf<typeof answerQuestion>,
    context: Context,
  ): Promise<OutputOf<typeof answerQuestion>> {
    const { db, caller, now } = context;
    const found = isUuid(id) && (await db.question.findFirst({ where: { id, ...notOwn(context) } }));
    if (!found) throw refuse.questionNotFound();
    const { count } = await db.question.updateMany({
      where: { id, answer: correction ? undefined : null },
      data: { answer, answererId: caller.employeeId, answeredAt: toTimeColumn(now) },
    });
    if (count === 0) throw refuse.alreadyAnswered();
    await this.notifier.send(db, {
      employeeIds: [found.askerId],
      kind: 'decision',
      text: (found.answer === null ? messages.hasAnswer : messages.answerCorrected)({
        question: excerpt(found.text),
        answer,
      }),
    });
    return { asker: (await this.directory.get(db, found.askerId))?.name ?? '', question: found.text, answer };
  }

  private async list(
    { db, caller }: Context,
    given: z.infer<typeof input>,
    among: Prisma.QuestionWhereInput,
    firstBy: Prisma.QuestionOrderByWithRelationInput[],
  ): Promise<Page> {
    const window = tableWindow(given);
    const { contains, direction, skip, take } = window;
    const found = await db.question.findMany({
      where: { ...among, text: { contains, mode: 'insensitive' }, answer: given.waiting ? null : undefined },
      orderBy: [...firstBy, { askedAt: direction }, { id: 'asc' }],
      skip,
      take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const names = await this.directory.names(
      db,
      rows.map(({ askerId }) => askerId),
    );
    const questions = rows.map((row) => ({
      ...row,
      asker: names.get(row.askerId) ?? '',
      askedAt: timeWithOffset(fromTimeColumn(row.askedAt, caller.timeZone)),
    }));
    return { questions, nextCursor };
  }
}
