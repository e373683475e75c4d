import { buffer } from 'node:stream/consumers';
import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import { ZipFile } from 'yazl';

/** One block over and over, which is far quicker than compressing it all. */
function deflated(text: string, megabytes: number): Buffer {
  const block = deflateRawSync(Buffer.alloc(2 ** 20 - (2 ** 20 % text.length), text), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const blocks = Array.from({ length: megabytes }, () => block);
  return Buffer.concat([Buffer.of(0x78, 0x9c), ...blocks, deflateRawSync(''), Buffer.alloc(4)]);
}

/** A PDF whose pages all draw one stream, which inflates to `megabytes` of `text` through one filter or two. */
export function inflatingPdf({ megabytes = 2000, text = ' ', pages = 1, nested = false } = {}): Buffer {
  const stream = nested ? deflateSync(deflated(text, megabytes)) : deflated(text, megabytes);
  const kids = Array.from({ length: pages }, (_, index) => `${index + 4} 0 R`);
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages}/Kids[${kids.join(' ')}]>>`,
    `<</Length ${stream.length}/Filter[${'/FlateDecode'.repeat(nested ? 2 : 1)}]>>stream\n${stream.toString('latin1')}\nendstream`,
    ...kids.map(() => '<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 3 0 R>>'),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, 'latin1');
}

export function zipOf(parts: Record<string, string>, { compress = true } = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), path, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

/** The parts of a workbook with one sheet, for `zipOf`. */
export function workbookParts(rows: string, sharedTexts = '', styles = ''): Record<string, string> {
  return {
    'xl/workbook.xml': '<workbook><sheet name="Data" r:id="1"/></workbook>',
    'xl/_rels/workbook.xml.rels': '<r><r Id="1" Type="x/worksheet" Target="sheet.xml"/></r>',
    'xl/sharedStrings.xml': `<sst>${sharedTexts}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/sheet.xml': `<worksheet>${rows}</worksheet>`,
  };
}
