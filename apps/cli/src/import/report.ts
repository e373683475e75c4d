import type { ImportChoices, ImportResult, Locale } from '@atrium/contracts';
import { alignColumns, oneLine } from '../terminal.js';
import { messages } from './messages.js';

const LISTED = 20;

const indent = (lines: string[]): string[] => lines.map((line) => `  ${oneLine(line)}`);

export function reportResult(result: ImportResult, locale: Locale): string {
  const { importId, dryRun, added, updated, unchanged, rejectedCount, headers, mapping } = result;
  const how = [result.format, result.encoding, result.sheet].filter(Boolean).join(', ');
  const columns = headers.flatMap((header) => (mapping[header] ? [[header, `→ ${mapping[header]}`]] : []));
  const atLine = (line: number, text: string): string => messages.line({ line, text })(locale);
  const changes = result.changes.map(
    ({ line, change, summary }) => `${change === 'added' ? '+' : '~'} ${atLine(line, summary)}`,
  );
  const outcome = dryRun ? messages.previewed : messages.imported;
  return [
    oneLine(messages.readAs({ how })(locale)),
    ...(dryRun ? indent([...alignColumns(columns), ...changes.slice(0, LISTED)]) : []),
    outcome({ id: importId, added, updated, unchanged, rejected: rejectedCount })(locale),
    ...indent(result.rejected.slice(0, LISTED).map(({ line, reason }) => atLine(line, reason))),
    ...indent(
      rejectedCount > LISTED ? [messages.moreRejected({ count: rejectedCount - LISTED })(locale)] : [],
    ),
    ...result.notes.map(oneLine),
    ...(result.heldBack > 0 ? [messages.reapplyWith({ count: result.heldBack })(locale)] : []),
  ].join('\n');
}

/** Safe to paste into a POSIX shell, whatever the file held. */
const quoted = (text: string): string =>
  /^[\w=.,:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

export function reportChoices(choices: ImportChoices, locale: Locale): string {
  const lines = choices.flatMap(({ parameter, question, options }) => [
    oneLine(question),
    ...indent(
      alignColumns(options.map(({ value, label }) => [`--set ${quoted(`${parameter}=${value}`)}`, label])),
    ),
  ]);
  return [...lines, messages.answerWith()(locale)].join('\n');
}
