import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  Notifier,
  type OutputOf,
  Tool,
} from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { askHrExamples } from './ask-hr.examples.js';
import { refuse } from './refusals.js';

const MOST_WAITING = 10;

export function answerButton(id: string): FollowUpDraft {
  return { label: messages.doAnswer(), tool: 'intranet_answer_question', arguments: { id } };
}

const askHr = defineTool({
  name: 'intranet_ask_hr',
  title: messages.askHr(),
  description: 'Hands a question to a person in HR, who answers later. Only when the caller asks for that.',
  permission: ['employee'],
  effect: 'add',
  ...askHrExamples,
  input: z.object({
    question: field.message(messages.question(), "In the caller's own words", { lastResort: true }),
  }),
  output: z.object({ id: z.string(), question: z.string() }),
  present: ({ question }, { preview }) => ({
    text: preview ? messages.propose() : messages.sent(),
    card: {
      title: messages.askHr(),
      blocks: [
        { type: 'note', text: question },
        { type: 'note', text: messages.whoSees(), tone: 'info' },
      ],
    },
  }),
});

@Injectable()
export class AskHr {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
  ) {}

  @Tool(askHr)
  async ask({ question }: InputOf<typeof askHr>, context: Context): Promise<OutputOf<typeof askHr>> {
    const { db, now } = context;
    const { id: askerId, name } = await this.directory.caller(context);
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`questions.${askerId}`}))`;
    const waiting = await db.question.findMany({ where: { askerId, answer: null } });
    if (waiting.some(({ text }) => text === question)) throw refuse.alreadyAsked();
    if (waiting.length >= MOST_WAITING) throw refuse.tooManyQuestions({ most: MOST_WAITING });

    const { id } = await db.question.create({
      data: { askerId, text: question, askedAt: toTimeColumn(now) },
    });
    await this.notifier.send(db, {
      roles: ['hr'],
      exceptEmployeeId: askerId,
      kind: 'request',
      text: messages.asks({ name, question }),
      followUps: [answerButton(id)],
    });
    return { id, question };
  }
}
