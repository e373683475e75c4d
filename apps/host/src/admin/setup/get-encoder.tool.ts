import { type BlockDraft, defineTool, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { EncoderReadiness } from '../../models/encoder/readiness.js';
import { type Report, reportSchema } from '../../models/encoder/report.js';
import { messages } from './messages.js';

function factsOf({ name, failure, waitsFor }: Report): BlockDraft[] {
  if (!name) return [];
  const items = [
    { label: messages.name(), value: name },
    ...(failure ? [{ label: messages.cause(), value: failure }] : []),
    ...waitsFor.map(({ step, server = '', progress }) => ({
      label: step === 'index' ? messages.index({ server }) : messages[step](),
      value: progress ? messages.doneOf(progress) : messages.underWay(),
    })),
  ];
  return [{ type: 'facts', items }];
}

export const getEncoder = defineTool({
  name: 'system_get_encoder',
  title: messages.encoder(),
  description: 'Whether the sentence encoder is in use, how far its preparation is, or why it failed.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 65 },
  input: z.object({}),
  output: reportSchema,
  inject: { readiness: EncoderReadiness },
  run(_input, _context, { readiness }) {
    return readiness.report();
  },
  present: (report) => ({
    text: messages[report.status](),
    card: {
      title: messages.encoder(),
      blocks: [
        note(messages[report.status](), report.status === 'failed' ? 'warning' : 'info'),
        ...factsOf(report),
      ],
    },
  }),
});
