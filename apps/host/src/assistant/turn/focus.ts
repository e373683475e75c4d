import type { Arguments, Card, FollowUp } from '@atrium/contracts';
import type { Focus, Row, Shown } from '@atrium/language';
import { z } from 'zod';
import type { Toolset } from '../../servers/toolset.js';
import { isOpen, type StoredAction } from '../actions/action.js';
import { readResult } from './call-result.js';
import { isLookup } from './call.js';
import { latestOf, type Past, type StoredTurn } from './past.js';

const TURNS_IN_FOCUS = 3;
const NOTHING_MORE = { missing: [], rows: [], buttons: [] };
const recordsSchema = z.array(z.looseObject({ id: z.unknown() }));

/** A card's rows, each with the record in the result's data whose id its buttons hold. */
export function rowsOf({ blocks }: Card, data: Arguments): Row[] {
  const records = Object.values(data).flatMap((value) => recordsSchema.safeParse(value).data ?? []);
  return blocks
    .flatMap((block) => (block.type === 'table' ? block.rows : []))
    .filter(({ total }) => !total)
    .map(({ cells, followUps: buttons = [] }) => {
      const ids = buttons.flatMap((button) => Object.values(button.arguments));
      const record = records.find(({ id }) => ids.includes(id)) ?? buttons[0]?.arguments ?? {};
      return { text: cells.filter(Boolean).join(' · '), data: record, buttons };
    });
}

function asRows(buttons: FollowUp[]): Row[] {
  return buttons.map((button) => ({ text: button.label, data: button.arguments, buttons: [button] }));
}

function actionsOf({ record }: StoredTurn, past: Past): StoredAction[] {
  const proposed = record?.rounds
    .flat()
    .flatMap(({ result }) => (typeof result === 'string' ? [] : result.lineId));
  const asked = past.actions.filter(
    ({ id }) => record?.asks[id] !== undefined || record?.accepted?.includes(id),
  );
  const chains = new Set([...(proposed ?? []), ...asked.map(({ chainId }) => chainId)]);
  const inOrder = new Set(past.actions.map(({ chainId }) => chainId).filter((chain) => chains.has(chain)));
  return [...inOrder].flatMap((chain) => latestOf(chain, past) ?? []);
}

function shownAction(action: StoredAction, turn: StoredTurn, past: Past, toolset: Toolset): Shown[] {
  const tool = toolset.get(action.tool);
  // The arguments of an outside call may be a misled model's, and must not be sent again without a yes.
  if (!tool || tool.outside || action.status === 'confirmed' || action.status === 'unknown') return [];
  const chain = past.actions.filter(({ chainId }) => chainId === action.chainId);
  return [
    {
      tool,
      state: isOpen(action) ? 'open' : action.status === 'done' ? 'done' : 'lapsed',
      arguments: action.requested,
      settled: { ...action.arguments, ...action.receipt?.data },
      missing: action.missing,
      actionId: action.id,
      said: past.turns.flatMap(({ id, message }) =>
        message && chain.some(({ turnId }) => turnId === id) ? message : [],
      ),
      rows: action.status === 'incomplete' ? asRows(turn.record?.suggestions ?? []) : [],
      buttons: action.receipt?.card.followUps ?? [],
    },
  ];
}

/** The reads and refusals of a turn. Its cards are those of its last reads. */
function shownCalls({ record, message }: StoredTurn, toolset: Toolset): Shown[] {
  const cards = [...(record?.cards ?? [])];
  const said = message ? [message] : [];
  const calls = (record?.rounds.flat() ?? [])
    .toReversed()
    .flatMap(({ tool: name, arguments: given, result }): Shown[] => {
      const tool = toolset.get(name);
      if (!tool || tool.outside || isLookup(tool) || typeof result !== 'string') return [];
      const call = { ...NOTHING_MORE, tool, arguments: given, settled: given, said };
      const { data } = readResult(result) ?? {};
      if (!data) return [{ ...call, state: 'lapsed', rows: asRows(record?.suggestions ?? []) }];
      const card = cards.pop();
      if (card && 'private' in card) return [{ ...call, state: 'read', settled: card.private.arguments }];
      return [
        {
          ...call,
          state: 'read',
          settled: { ...data, ...given },
          rows: card ? rowsOf(card, data) : [],
          buttons: card?.followUps ?? [],
        },
      ];
    });
  return calls.reverse();
}

/** The buttons of a turn that asked "did you mean". */
function shownOffers({ record }: StoredTurn, toolset: Toolset): Shown[] {
  const buttons = record?.asksWhich ? record.suggestions : [];
  const tool = toolset.get(buttons[0]?.tool ?? '');
  return tool
    ? [
        {
          ...NOTHING_MORE,
          tool,
          state: 'offered',
          arguments: {},
          settled: {},
          said: [],
          rows: asRows(buttons),
        },
      ]
    : [];
}

/** Worked out from what is stored anyway, so it holds across replicas and restarts, and nothing private. */
export function focusOf(past: Past, toolset: Toolset): Focus {
  const focus: Focus = [];
  const seen = new Set<string | undefined>();
  for (const turn of past.turns.toReversed()) {
    const actions = actionsOf(turn, past);
    // A refused change leaves the proposal before it open, but offers its own alternatives.
    const others = shownCalls(turn, toolset).filter(
      ({ state }) => actions.length === 0 || state === 'lapsed',
    );
    const shown = actions
      .filter(({ id }) => !seen.has(id))
      .flatMap((action) => shownAction(action, turn, past, toolset));
    const calls = [...others, ...shown, ...(focus.length === 0 ? shownOffers(turn, toolset) : [])];
    for (const { id } of actions) seen.add(id);
    if (calls.length > 0 && focus.push(calls) === TURNS_IN_FOCUS) break;
  }
  return focus;
}
