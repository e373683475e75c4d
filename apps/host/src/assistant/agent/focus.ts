import type { Arguments, FollowUp } from '@atrium/contracts';
import { type Focus, only, periodOf, recordsOf, type Shown } from '@atrium/language';

const MOST_ROWS = 5;
const STATES = {
  read: 'looked up',
  open: 'proposed',
  done: 'done',
  lapsed: 'refused or dropped',
  offered: 'offered',
};

/** Ids and dates alone. A record's words may be anybody's, and have no place among instructions. */
function references(given: Arguments): string {
  return JSON.stringify(
    only(given, (name) => /^[\w:+-]{1,64}$/.test(String(given[name])) && /\d/.test(String(given[name]))),
  );
}

function callOf({ tool, arguments: given }: FollowUp): string {
  return `${tool} ${references(given)}`;
}

function describe(call: Shown): string {
  const undoes = call.buttons.filter((button) => button.undoes).map(callOf);
  const rows = call.state === 'done' ? [] : recordsOf(call).slice(0, MOST_ROWS);
  const listed = rows.map(
    ({ buttons: [first] }, place) => `${place + 1}. ${references(first?.arguments ?? {})}`,
  );
  return [
    `${call.tool.name} (${STATES[call.state]}) ${references(periodOf(call))}`,
    ...(undoes.length > 0 ? [`to undo it: ${undoes.join(', ')}`] : []),
    ...(listed.length > 0 ? [`its rows: ${listed.join(' ')}`] : []),
  ].join('; ');
}

/** The same focus that a message is read against without a model. */
export function describeFocus(focus: Focus): string[] {
  const [latest = []] = focus;
  const writes = focus.find((calls) => calls.some(({ tool }) => tool.writes)) ?? latest;
  const lines = latest.map(describe).join(' | ');
  const earlier = writes === latest ? '' : `. Before that: ${writes.map(describe).join(' | ')}`;
  return lines
    ? [`"It", "that", "the first one" and "undo" refer to what the person saw last: ${lines}${earlier}`]
    : [];
}
