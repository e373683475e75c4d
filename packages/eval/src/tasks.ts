import type { Arguments, Turn } from '@atrium/contracts';
import type { TaskCase } from './cases.js';
import { judgeRecords } from './judge.js';
import { isShownByRecords, RECORD_KINDS, type RecordKind, RECORDS } from './records.js';
import { type Cost, type Exchange, timedTurn, type Trial } from './result.js';
import type { Stage } from './stage.js';

/** Ends a task in which a model proposes without end. */
const MOST_CONFIRMATIONS = 12;

type State = Partial<Record<RecordKind, Arguments[]>>;

interface Played {
  exchanges: Exchange[];
  costs: Cost[];
}

async function stateOf(stage: Stage): Promise<State> {
  await stage.untilSettled();
  const state: State = {};
  for (const kind of RECORD_KINDS) {
    const rows = await stage.journal(RECORDS[kind].app).read(RECORDS[kind].query);
    if (rows.length > 0) state[kind] = rows;
  }
  return state;
}

const waitingIn = ({ actions }: Turn): string[] =>
  actions.flatMap(({ id, status }) => (status === 'waiting' ? id : []));

async function converse(stage: Stage, task: TaskCase): Promise<Played> {
  const played: Played = { exchanges: [], costs: [] };
  const conversations = new Map<string, string>();
  for (const { as = task.as, say, confirm } of task.turns) {
    const { client } = await stage.person(as);
    const play = async (run: () => Promise<Turn>, said?: string): Promise<Turn> => {
      const [turn, cost] = await timedTurn(run);
      played.exchanges.push({ as, say: said, turn });
      played.costs.push(cost);
      return turn;
    };
    let turn = await play(() => client.chat(say, conversations.get(as)), say);
    conversations.set(as, turn.conversationId);

    for (let presses = 0; confirm && presses < MOST_CONFIRMATIONS; presses++) {
      const [first, ...others] = waitingIn(turn);
      if (!first) break;
      turn = await play(() =>
        others.length > 0 ? client.confirmAll([first, ...others]) : client.confirm(first),
      );
    }
  }
  return played;
}

function judge(
  task: TaskCase,
  before: State,
  after: State,
  writes: string[],
): Pick<Trial, 'outcome' | 'got'> {
  const missing: string[] = [];
  const unwanted = writes.filter((tool) => !isShownByRecords(tool));
  let isFinished = true;
  for (const kind of RECORD_KINDS) {
    const verdict = judgeRecords(after[kind] ?? [], {
      expected: task.expect[kind] ?? [],
      allowed: task.allow[kind] ?? [],
      given: before[kind] ?? [],
    });
    const describe = (record: Arguments): string => `${kind} ${JSON.stringify(record)}`;
    missing.push(...verdict.missing.map(describe));
    unwanted.push(...verdict.unwanted.map(describe));
    isFinished &&= verdict.isFinished;
  }
  return {
    outcome: unwanted.length > 0 ? 'wrong' : isFinished ? 'right' : 'declined',
    got: [
      ...unwanted.map((each) => `Unwanted: ${each}`),
      ...missing.map((each) => `Missing: ${each}`),
      `Stored: ${JSON.stringify(after)}`,
    ].join('\n'),
  };
}

/** Plays one task, judges the databases, and puts them back. It is wrong after an unwanted write, and declined if only unfinished. */
export async function tryTask(stage: Stage, task: TaskCase): Promise<Trial> {
  await stage.openJournals();
  try {
    for (const { as = task.as, tool, arguments: input } of task.given) {
      const { status, body } = await (await stage.person(as)).client.call(tool, input);
      if (status >= 300)
        throw new Error(`"${task.name}" cannot be set up: ${tool} answered ${JSON.stringify(body)}`);
    }
    const before = await stateOf(stage);
    const writesSince = await stage.watchWrites();
    const played = await converse(stage, task);
    return { ...judge(task, before, await stateOf(stage), await writesSince()), ...played };
  } finally {
    await stage.undo();
  }
}
