/** Without control characters, such as those that turn the direction of writing. */
export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function lines(text: string): string {
  return text.split('\n').map(oneLine).filter(Boolean).join('\n');
}
