import { createInterface } from 'node:readline/promises';
import { type Action, type Locale, type Turn, turnSchema } from '@atrium/contracts';
import { format, type Message } from '@atrium/messages';
import { EXIT } from '../exit.js';
import { HostConnection } from '../host-connection.js';
import { messages, terminalLocale } from '../messages.js';
import { isYes, oneLine, safeJson } from '../terminal.js';
import { cancel, confirm, mergeTurns } from './confirm.js';
import { renderTurn } from './render.js';

export interface AskOptions {
  as?: string;
  yes?: boolean;
  json?: boolean;
}

/** A model may go on proposing after each yes. */
const MAX_ANSWERS = 10;

async function personAgrees({ title }: Action, locale: Locale): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D end the question without an answer, which is a no.
  const answer = await terminal.question(messages.confirm({ title: oneLine(title) })(locale)).catch(() => '');
  terminal.close();
  return isYes(answer);
}

/** What is left undone, which must be said whatever the reply says. */
function looseEnds({ actions, receipts }: Turn): Message[] {
  const isUntouched =
    receipts.length === 0 && actions.every(({ status }) => !['confirmed', 'unknown'].includes(status));
  const notes = actions.flatMap(({ status, title, missing = [] }) => {
    if (status === 'incomplete') return [messages.incomplete({ title, missing: format.list(missing) })];
    if (status === 'confirmed' || status === 'unknown') return [messages.outcomeUnknown({ title })];
    return status === 'waiting' && !isUntouched ? [messages.stillOpen({ title })] : [];
  });
  const needsYes = isUntouched && actions.some(({ status }) => status === 'waiting');
  return needsYes ? [...notes, messages.notConfirmed()] : notes;
}

export async function ask(message: string, { as, yes, json }: AskOptions): Promise<void> {
  const locale = terminalLocale();
  const host = await HostConnection.open(as, locale);
  const show = (turn: Turn): void => (json ? undefined : console.log(`${renderTurn(turn, locale)}\n`));
  const canAnswer = yes || (!json && process.stdin.isTTY && process.stdout.isTTY);

  let turn = await host.post('/api/chat', turnSchema, { message });
  show(turn);
  for (let answers = 0; canAnswer && answers < MAX_ANSWERS; answers++) {
    const action = turn.actions.find(({ status }) => status === 'waiting');
    if (!action) break;
    const agrees = yes || (await personAgrees(action, locale));
    const next = await (agrees ? confirm(host, action) : cancel(host, action));
    if (agrees && !next?.receipts.some(({ actionId }) => actionId === action.id))
      process.exitCode = EXIT.notDone;
    if (!next) {
      turn.actions = turn.actions.map((each) => (each === action ? { ...action, status: 'unknown' } : each));
      break;
    }
    show(next);
    turn = mergeTurns(turn, action, next);
  }

  if (json) console.log(safeJson(turn));
  else for (const note of looseEnds(turn)) console.log(oneLine(note(locale)));
}
