import type { ImportResult } from '@atrium/contracts';
import type { HostClient, TestCompany } from '@atrium/testing';
import PDFDocument from 'pdfkit';
import { ZipFile } from 'yazl';

export const SEARCH = 'intranet_search_handbook';
export const SEND = 'intranet_send_announcement';
export const SENT = 'intranet_list_sent_announcements';

const bytesOf = async (stream: NodeJS.ReadableStream) =>
  Buffer.concat((await Array.fromAsync(stream)) as Buffer[]);

/** A page for each heading and its text. */
export function pdfOf(pages: [string, string][], options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ autoFirstPage: pages.length === 0, ...options });
  for (const [heading, text] of pages) pdf.addPage().fontSize(16).text(heading).fontSize(10).text(text);
  pdf.end();
  return bytesOf(pdf);
}

export function docxOf(heading: string, text: string): Promise<Buffer> {
  const body = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>${heading}</w:t></w:r></w:p><w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(xml), 'word/document.xml');
  zip.end();
  return bytesOf(zip.outputStream);
}

/** The data of a call that must succeed. */
export async function dataOf(person: HostClient, tool: string, input = {}) {
  const { status, body } = await person.call(tool, input);
  expect({ status, body }).toMatchObject({ status: 200 });
  return body.data;
}

export async function refusalOf(person: HostClient, tool: string, input = {}): Promise<string> {
  return (await person.call(tool, input)).body.code;
}

export async function imported(
  person: HostClient,
  kind: string,
  file: Uint8Array | string,
  query: Record<string, string> = {},
): Promise<ImportResult> {
  const { status, body } = await person.import(kind, file, query);
  expect({ status, body }).toMatchObject({ status: 200 });
  return body;
}

/** The first of a card's row buttons that calls the tool. */
export function buttonFor(reply, tool: string) {
  const rows = reply.body.card.blocks.flatMap((block) => block.rows ?? []);
  return rows.flatMap(({ followUps = [] }) => followUps).find((each) => each.tool === tool)?.arguments;
}

/** The notifications that contain these words, once all events have arrived. */
export async function toldOf(company: TestCompany, person: HostClient, words: string) {
  await company.settle();
  return (await person.notifications()).filter(({ text }) => text.includes(words));
}

/** A notification that matches, once all events have arrived. */
export async function told(company: TestCompany, person: HostClient, pattern: RegExp) {
  await company.settle();
  const found = (await person.notifications()).find(({ text }) => pattern.test(text));
  expect(found).toBeDefined();
  return found;
}
