import type { Arguments } from '@atrium/contracts';

export const CATALOG_PATH = '/catalog';
export const CONSOLE_PATH = '/console';
export const PEOPLE_PAGE = 'people';

function toQuery(input: Arguments): URLSearchParams {
  return new URLSearchParams(
    Object.entries(input).flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => [name, typeof item === 'string' ? item : JSON.stringify(item)]),
    ),
  );
}

function consolePath(parts: string[], input: Arguments): string {
  const query = toQuery(input).toString();
  return `${CONSOLE_PATH}/${parts.map(encodeURIComponent).join('/')}${query && `?${query}`}`;
}

export function pagePath(tool: string, input: Arguments = {}): string {
  return consolePath([tool], input);
}

/** `tab` is a tool's name, and `input` holds that tab's filters. */
export function personPath(person: string, tab?: string, input: Arguments = {}): string {
  return consolePath([PEOPLE_PAGE, person, ...(tab ? [tab] : [])], input);
}
