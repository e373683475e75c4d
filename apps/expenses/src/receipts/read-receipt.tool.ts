import { Directory } from '@atrium/directory';
import { button, defineTool, field, Files, note } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { MOST_MEGAPIXELS } from './extract/job.js';
import { MOST_SECONDS } from './findings.js';
import { readFile } from './read-file.js';

const messages = defineMessages({
  readReceipt: { en: 'Read a receipt', zh: '识别票据', pl: 'Odczytaj rachunek' },
  found: {
    en: 'The details were read from the receipt, so check them.',
    zh: '内容识别自票据，请核对。',
    pl: 'Dane odczytano z rachunku, więc je sprawdź.',
  },
  no_amount: {
    en: 'No amount could be read from the receipt with certainty.',
    zh: '未能从票据中可靠地识别出金额。',
    pl: 'Nie udało się jednoznacznie odczytać kwoty z rachunku.',
  },
  unknown_currency: {
    en: 'The receipt does not make its currency clear. Give the amount together with its currency.',
    zh: '无法确定票据的币种，请同时提供金额和币种。',
    pl: 'Z rachunku nie wynika, w jakiej jest walucie. Podaj kwotę razem z walutą.',
  },
  too_large: {
    en: 'The picture has over {megapixels} megapixels, so it was not read. Give the details, or attach a smaller one.',
    zh: '图片超过 {megapixels} 百万像素，未予识别。请填写明细，或上传较小的图片。',
    pl: 'Zdjęcie ma ponad {megapixels} megapikseli, więc nie zostało odczytane. Podaj dane albo dołącz mniejsze.',
  },
  memory: {
    en: 'The file is too large to read: it needs over {megabytes} MB of memory. Give the details, or attach a smaller one.',
    zh: '文件过大，识别所需内存超过 {megabytes} MB。请填写明细，或上传较小的文件。',
    pl: 'Plik jest za duży: jego odczyt wymaga ponad {megabytes} MB pamięci. Podaj dane albo dołącz mniejszy.',
  },
  result: {
    en: 'The file is too large to read: it holds over {megabytes} MB of text. Give the details, or attach a smaller one.',
    zh: '文件过大，其中的文字超过 {megabytes} MB。请填写明细，或上传较小的文件。',
    pl: 'Plik jest za duży: zawiera ponad {megabytes} MB tekstu. Podaj dane albo dołącz mniejszy.',
  },
  too_slow: {
    en: 'Reading the receipt took too long: the limit is {seconds} seconds. Give the details, or attach it again in a moment.',
    zh: '识别票据超时，上限为 {seconds} 秒。请填写明细，或稍后重新上传。',
    pl: 'Odczyt rachunku trwał zbyt długo: limit to {seconds} s. Podaj dane albo dołącz go ponownie za chwilę.',
  },
  busy: {
    en: 'Too many files are waiting to be read. Give the details, or attach it again in a moment.',
    zh: '等待识别的文件太多。请填写明细，或稍后重新上传。',
    pl: 'Zbyt wiele plików czeka na odczyt. Podaj dane albo dołącz rachunek ponownie za chwilę.',
  },
  unreadable: {
    en: 'The file could not be opened: it may be damaged or protected by a password.',
    zh: '无法打开文件，它可能已损坏或设有密码。',
    pl: 'Nie udało się otworzyć pliku: może być uszkodzony lub chroniony hasłem.',
  },
});

export const readReceiptTool = defineTool({
  name: TOOLS.readReceipt,
  title: messages.readReceipt(),
  description:
    "Proposes a claim's arguments from an uploaded receipt: a PDF, a scan or a photo. It leaves out what is doubtful.",
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  input: z.object({ receipt: field.file(claimMessages.receipt(), 'The id of an uploaded file') }),
  output: z.object({
    arguments: z.record(z.string(), z.string()),
    problem: z
      .enum(['no_amount', 'unknown_currency', 'too_large', 'too_slow', 'busy', 'unreadable'])
      .optional(),
    limit: z.object({ of: z.enum(['memory', 'result']), megabytes: z.number() }).optional(),
  }),
  inject: { files: Files, directory: Directory },
  async run({ receipt }, context, { files, directory }) {
    const { office } = await directory.caller(context);
    const file = await files.own(context, receipt);
    const situation = { today: context.now.toPlainDate(), homeCurrency: office.currency };
    const {
      facts,
      problem = 'no_amount' as const,
      limit,
    } = await readFile(file, situation, context.caller.subject);
    const found = Object.entries({ ...facts, description: facts.merchant }).flatMap(([name, value]) =>
      value ? [[name, value] as const] : [],
    );
    return { arguments: Object.fromEntries(found), problem: facts.amount ? undefined : problem, limit };
  },
  present({ arguments: found, problem, limit }, { input }) {
    const text = messages[limit?.of ?? problem ?? 'found']({
      megapixels: MOST_MEGAPIXELS,
      seconds: MOST_SECONDS,
      megabytes: limit?.megabytes ?? 0,
    });
    const claim = button(claimMessages.submitClaim(), TOOLS.submit, { ...found, ...input });
    return {
      text,
      card: { title: messages.readReceipt(), blocks: [note(text)], followUps: [claim] },
    };
  },
});
