import { fold, partsOfRequest, type Reader, speaksOfSeveral } from '@atrium/language';
import type { Toolset } from '../../servers/toolset.js';
import { isOpen, isPlain, type StoredAction } from '../actions/action.js';
import { callsIn, latestOf, leftAQuestion, type Past, type StoredTurn } from '../turn/past.js';

/** The chains of the actions that a turn proposed or asked about. */
function chainsOf(turn: StoredTurn, { actions }: Past): string[] {
  const { asks = {}, accepted = [] } = turn.record ?? {};
  const shown = actions.filter(({ id, turnId }) => turnId === turn.id || id in asks || accepted.includes(id));
  return shown.map(({ chainId }) => chainId);
}

/** The latest turns that are all about one request: its questions and answers, amendments, and what followed a yes. */
export function turnsOfRequest(past: Past): StoredTurn[] {
  const { turns } = past;
  const first = turns.findLastIndex((turn, index) => {
    const before = turns[index - 1];
    if (!before) return true;
    const chains = chainsOf(before, past);
    const isAnswer = chains.length === 0 && leftAQuestion(before);
    return (
      turn.message !== null && !isAnswer && !chainsOf(turn, past).some((chain) => chains.includes(chain))
    );
  });
  return turns.slice(Math.max(first, 0));
}

/**
 * Whether a yes to `done` has decided the last that a model proposed, and the request has more in it.
 * Most have not, and then no model is called.
 */
export async function hasMoreToDo(
  done: StoredAction[],
  past: Past,
  toolset: Toolset,
  reader: Reader,
  now: Temporal.ZonedDateTime,
): Promise<boolean> {
  const latest = past.turns.at(-1);
  const chains = latest ? chainsOf(latest, past) : [];
  if (!done.some(({ chainId }) => chains.includes(chainId))) return false;
  const plan = chains.flatMap((chain) => latestOf(chain, past) ?? []);
  if (plan.some((action) => isOpen(action) || action.status === 'confirmed')) return false;

  const turns = turnsOfRequest(past);
  const proposing = turns.findLast(({ record }) => record?.rounds.length);
  if (proposing?.record?.via !== 'model') return false;
  const lastRound = proposing.record.rounds.at(-1) ?? [];
  const isRead = (name: string): boolean => toolset.get(name)?.writes === false;
  // An outside server's answer, or a result that came with the plan, has not been put into words yet.
  const hasUnread =
    done.some(isPlain) || lastRound.some(({ tool }) => isRead(tool) && !toolset.get(tool)?.private);
  if (proposing.record.continues || hasUnread) return true;

  const called = callsIn(turns).map(({ tool }) => tool);
  const proposals = new Set(turns.flatMap((turn) => chainsOf(turn, past))).size;
  for (const { message } of turns) {
    if (!message) continue;
    const open = (await partsOfRequest(message, reader, { now })).filter(
      (tools) => tools.length === 0 || !tools.every(({ name }) => isRead(name) && called.includes(name)),
    );
    // A model that makes one call at a time gets through "cancel all of them" in steps.
    const goesOneByOne = plan.length === 1 && plan.every((action) => takesOneRecord(action, toolset));
    if (open.length > proposals || (goesOneByOne && speaksOfSeveral(fold(message)))) return true;
  }
  return false;
}

function takesOneRecord({ tool, arguments: given }: StoredAction, toolset: Toolset): boolean {
  const fields = Object.entries(toolset.get(tool)?.fields ?? {});
  return fields.some(([name, { listedBy }]) => listedBy && typeof given[name] === 'string');
}
