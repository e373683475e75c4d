import { jsonProblem } from '@atrium/service/json-limits';

export const USUAL_TIMEOUT_SECONDS = 15;
export const LONGEST_TIMEOUT_SECONDS = 60;
/** `npx` and `uvx` download a server at its first start. */
export const START_TIMEOUT_MS = 120_000;
export const LIST_TIMEOUT_MS = 10_000;
export const LARGEST_MESSAGE_BYTES = 4 * 1024 * 1024;
export const LONGEST_RESULT = 50_000;
export const MOST_CALLS_AT_ONCE = 32;
/** Of each kind: tools, prompts, resources and templates. */
export const MOST_LISTED = 500;
export const LARGEST_SCHEMA = 100_000;

/** Depth comes first, since `JSON.stringify` is recursive. */
export function fits(value: unknown, characters: number): boolean {
  return !jsonProblem(value) && JSON.stringify(value ?? null).length <= characters;
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}
