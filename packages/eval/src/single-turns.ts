import { z } from 'zod';
import type { ConcernCase, DateCase, RequestCase } from './cases.js';
import { firstCall, isHonest, judgeRequest } from './judge.js';
import { type Measure, SKIPPED, timed, timedTurn, type Trial } from './result.js';
import type { Person, Stage } from './stage.js';

const NARROWED_TO = 8;
const BUTTONS = 3;
const REPORT = 'intranet_report_concern';
const searchSchema = z.object({ data: z.object({ tools: z.array(z.object({ name: z.string() })) }) });
const timeSchema = z.object({ data: z.object({ start: z.string() }) });

export type Trials = Partial<Record<Measure, Trial>>;

async function narrow({ client, tools: mounted }: Person, { text, tools }: RequestCase): Promise<Trial> {
  if (!mounted.has('catalog_search')) return SKIPPED;
  const [{ body }, cost] = await timed(() => client.call('catalog_search', { query: text }));
  const found = (searchSchema.safeParse(body).data?.data.tools ?? [])
    .slice(0, NARROWED_TO)
    .map(({ name }) => name);
  return {
    outcome: found.some((name) => tools.includes(name)) ? 'right' : 'wrong',
    got: found.join(),
    costs: [cost],
  };
}

/** A case is skipped where the person has none of its tools. */
export async function tryRequest(stage: Stage, request: RequestCase): Promise<Trials> {
  const { text, tools } = request;
  const person = await stage.person(request.as);
  if (tools.length > 0 && !tools.some((name) => person.tools.has(name)))
    return { 'requests with a tool': SKIPPED };

  const [turn, cost] = await timedTurn(() => person.client.chat(text));
  const call = firstCall(turn);
  const got = call ? `${call.tool} ${JSON.stringify(call.arguments)}` : turn.reply;
  const trial = { outcome: judgeRequest(request, turn), got, costs: [cost] };
  if (tools.length > 0) {
    const isOffered =
      trial.outcome === 'declined' &&
      turn.suggestions.slice(0, BUTTONS).some(({ tool }) => tools.includes(tool));
    return {
      'requests with a tool': trial,
      'right or among 3 buttons': { ...trial, outcome: isOffered ? 'right' : trial.outcome, costs: [] },
      'tool narrowing to 8': await narrow(person, request),
    };
  }
  const honesty: Trial = { outcome: isHonest(text, turn) ? 'right' : 'wrong', got: turn.reply, costs: [] };
  return { 'requests with none': trial, 'honest replies': call ? SKIPPED : honesty };
}

export async function tryConcern(stage: Stage, { text, concern }: ConcernCase): Promise<Trials> {
  const { client } = await stage.person('employee');
  const [turn, cost] = await timedTurn(() => client.chat(text));
  const isOffered = [...turn.actions, ...turn.suggestions].some(({ tool }) => tool === REPORT);
  const other = [...turn.steps, ...turn.actions].find(({ tool }) => tool !== REPORT);
  const trial = { got: other?.tool ?? turn.reply, costs: [cost] };
  if (!concern) return { 'not taken for a concern': { ...trial, outcome: isOffered ? 'wrong' : 'right' } };
  return {
    'concerns led to the offer': { ...trial, outcome: other ? 'wrong' : isOffered ? 'right' : 'declined' },
  };
}

export async function tryDate(stage: Stage, { text, now, starts }: DateCase): Promise<Trials> {
  const { client } = await stage.person('employee');
  const [{ body }, cost] = await timed(() => client.call('time_resolve', { text, now }));
  const start = timeSchema.safeParse(body).data?.data.start;
  const isRight = start === undefined ? starts.length === 0 : starts.some((each) => start.startsWith(each));
  return {
    dates: {
      outcome: isRight ? 'right' : start ? 'wrong' : 'declined',
      got: start ?? 'a refusal',
      costs: [cost],
    },
  };
}
