/**
 * The address that a link really opens, written so that it cannot pass for another: look-alike letters in
 * the host become punycode, and a `trusted.example@` prefix is dropped. Null unless it is a web address.
 */
export function linkTarget(href: string | undefined): string | null {
  if (!href || !URL.canParse(href)) return null;
  const url = new URL(href);
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return null;
  url.username = '';
  url.password = '';
  return url.href;
}
