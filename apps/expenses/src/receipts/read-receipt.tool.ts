import { Directory } from '@atrium/directory';
import { defineTool, field, Files, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { pdfText } from './pdf-text.js';
import { readReceipt } from './read-receipt.js';

const messages = defineMessages({
  readReceipt: { en: 'Read a receipt', zh: '识别票据', pl: 'Odczytaj rachunek' },
  outcome: {
    en: '{found, select, true {The details were read from the receipt, so check them.} other {No amount could be read from the receipt.}}',
    zh: '{found, select, true {内容识别自票据，请核对。} other {未能从票据中识别出金额。}}',
    pl: '{found, select, true {Dane odczytano z rachunku, więc je sprawdź.} other {Nie udało się odczytać kwoty z rachunku.}}',
  },
});

const readReceiptTool = defineTool({
  name: TOOLS.readReceipt,
  title: messages.readReceipt(),
  description:
    "Proposes a claim's arguments from the text of an uploaded PDF. It finds none in a photo or a scan.",
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  input: z.object({ receipt: field.file(claimMessages.receipt(), 'The id of an uploaded file') }),
  output: z.object({ arguments: z.record(z.string(), z.string()) }),
  present({ arguments: found }, { input }) {
    const text = messages.outcome({ found: String('amount' in found) });
    const claim = {
      label: claimMessages.submitClaim(),
      tool: TOOLS.submit,
      arguments: { ...found, ...input },
    };
    return {
      text,
      card: { title: messages.readReceipt(), blocks: [{ type: 'note', text }], followUps: [claim] },
    };
  },
});

@Injectable()
export class ReadReceipt {
  constructor(
    private readonly files: Files,
    private readonly directory: Directory,
  ) {}

  @Tool(readReceiptTool)
  async read(
    { receipt }: InputOf<typeof readReceiptTool>,
    context: Context,
  ): Promise<OutputOf<typeof readReceiptTool>> {
    const { office } = await this.directory.caller(context);
    const { mediaType, bytes } = await this.files.own(context, receipt);
    const text = mediaType === 'application/pdf' ? await pdfText(bytes) : '';
    const facts = readReceipt(text, context.now.toPlainDate(), office.currency);
    const found = Object.entries({ ...facts, description: facts.merchant }).flatMap(([name, value]) =>
      value ? [[name, value] as const] : [],
    );
    return { arguments: Object.fromEntries(found) };
  }
}
