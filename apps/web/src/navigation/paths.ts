import type { Arguments } from '@atrium/contracts';

export const CATALOG_PATH = '/catalog';
export const CONSOLE_PATH = '/console';

function toQuery(input: Arguments): URLSearchParams {
  return new URLSearchParams(
    Object.entries(input).flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => [name, typeof item === 'string' ? item : JSON.stringify(item)]),
    ),
  );
}

export function pagePath(tool: string, input: Arguments = {}): string {
  const query = toQuery(input).toString();
  return `${CONSOLE_PATH}/${encodeURIComponent(tool)}${query && `?${query}`}`;
}
