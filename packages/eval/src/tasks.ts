import type { Arguments, Turn } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import type { TaskCase } from './cases.js';
import { areExactly } from './judge.js';
import { RECORD_KINDS, type RecordKind, RECORDS } from './records.js';
import { type Cost, timedTurn, type Trial } from './result.js';
import type { Stage } from './stage.js';

/** Ends a task in which a model proposes without end. */
const MOST_CONFIRMATIONS = 12;

type State = Partial<Record<RecordKind, Arguments[]>>;

async function stateOf(stage: Stage): Promise<State> {
  const state: State = {};
  for (const kind of RECORD_KINDS)
    state[kind] = await (await stage.journal(RECORDS[kind].app)).read(RECORDS[kind].query);
  return state;
}

function agree(state: State, expected: State): boolean {
  return RECORD_KINDS.every((kind) => areExactly(state[kind] ?? [], expected[kind] ?? []));
}

async function confirmAll(client: HostClient, turn: Turn, costs: Cost[]): Promise<void> {
  const waitingIn = ({ actions }: Turn): string[] =>
    actions.flatMap(({ id, status }) => (status === 'waiting' ? id : []));
  const waiting = waitingIn(turn);
  for (const [index, id] of waiting.entries()) {
    if (index === MOST_CONFIRMATIONS) return;
    const [next, cost] = await timedTurn(() => client.confirm(id));
    costs.push(cost);
    waiting.push(...waitingIn(next));
  }
}

async function converse(stage: Stage, task: TaskCase, costs: Cost[]): Promise<string[]> {
  const conversations = new Map<string, string>();
  const replies: string[] = [];
  for (const { as = task.as, say, confirm } of task.turns) {
    const { client } = await stage.person(as);
    const [turn, cost] = await timedTurn(() => client.chat(say, conversations.get(as)));
    conversations.set(as, turn.conversationId);
    costs.push(cost);
    replies.push(turn.reply);
    if (confirm) await confirmAll(client, turn, costs);
  }
  return replies;
}

/** Plays one task, judges the databases, and puts them back. It is declined if it changed nothing that it should have. */
export async function tryTask(stage: Stage, task: TaskCase): Promise<Trial> {
  const apps = new Set(Object.values(RECORDS).map(({ app }) => app));
  const journals = await Promise.all([...apps].map((app) => stage.journal(app)));
  try {
    for (const { as = task.as, tool, arguments: input } of task.given) {
      const { status, body } = await (await stage.person(as)).client.call(tool, input);
      if (status >= 300)
        throw new Error(`"${task.name}" cannot be set up: ${tool} answered ${JSON.stringify(body)}`);
    }
    const before = await stateOf(stage);
    const costs: Cost[] = [];
    const replies = await converse(stage, task, costs);
    const after = await stateOf(stage);
    const outcome = agree(after, task.expect) ? 'right' : agree(after, before) ? 'declined' : 'wrong';
    return { outcome, got: `${JSON.stringify(after)} after ${JSON.stringify(replies)}`, costs };
  } finally {
    await Promise.all(journals.map((journal) => journal.undo()));
  }
}
