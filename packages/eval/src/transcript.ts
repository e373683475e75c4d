import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Block, type Card, flatRows, type Turn } from '@atrium/contracts';
import type { Exchange, Result, Trial } from './result.js';

const VERDICTS = { right: 'finished', declined: 'unfinished', wrong: 'unwanted write', skipped: 'skipped' };

const indented = (text: string): string => text.replaceAll(/^/gm, '    ');

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'facts':
      return block.items.map(({ label, value }) => `${label}: ${value}`);
    case 'table':
      return [block.columns.map(({ label }) => label), ...flatRows(block).map(({ cells }) => cells)].map(
        (cells) => cells.join(' | '),
      );
    case 'note':
      return [block.text];
    case 'calendar':
      return [`(calendar) ${block.month}`];
    default:
      return [`(${block.type}) ${block.label}`];
  }
}

function describeCard({ title, subtitle, blocks }: Card): string {
  return indented([`[${title}]`, subtitle ?? [], ...blocks.map(linesOf)].flat().join('\n'));
}

function describeTurn(turn: Turn): string[] {
  const { steps, reply, cards, actions, receipts, suggestions, via, outcome, usage } = turn;
  return [
    ...steps.map(
      ({ tool, arguments: input, status, note }) =>
        `  step ${tool} ${JSON.stringify(input)}: ${status}${note ? `. ${note}` : ''}`,
    ),
    `  Atrium (${via}, ${outcome}):`,
    indented(reply),
    ...cards.map(describeCard),
    ...receipts.flatMap(({ tool, text, card }) => [`  receipt ${tool}: ${text}`, describeCard(card)]),
    ...actions.flatMap(({ tool, arguments: input, status, note, preview }) => [
      `  ${status} ${tool} ${JSON.stringify(input)}${note ? `. ${note}` : ''}`,
      ...(preview ? [describeCard(preview)] : []),
    ]),
    ...suggestions.map(({ label }) => `  suggestion: ${label}`),
    ...(usage
      ? [
          `  usage: ${usage.calls} calls, ${usage.inputTokens} tokens in (${usage.cachedTokens} cached), ${usage.outputTokens} out`,
        ]
      : []),
  ];
}

function describeExchange({ as, say, turn }: Exchange): string {
  return [say === undefined ? `${as} presses Confirm` : `${as}: ${say}`, ...describeTurn(turn)].join('\n');
}

function describeTrial(name: string, { outcome, got, exchanges = [] }: Trial): string {
  return [`${name}: ${VERDICTS[outcome]}`, ...exchanges.map(describeExchange), got].join('\n\n');
}

/** One file for a task, with each of its repeats. */
export function writeTranscript(folder: string, { measure, text, trials }: Result): void {
  if (measure !== 'tasks') return;
  const name = text.replaceAll(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);
  writeFileSync(
    join(folder, `${name}.txt`),
    `${trials.map((trial) => describeTrial(text, trial)).join('\n\n========\n\n')}\n`,
  );
}
