const COMMAND = /^\/([a-z\d]+_\w+)(?:\s+(.*))?$/s;
const ARGUMENT = /(?:(\w+)=)?(?:"([^"]*)"|(\S+))/g;

export interface CommandLine {
  name: string;
  values: { key: string | undefined; value: string }[];
}

/** Reads `/name value key=value key="two words"`. */
export function readCommandLine(message: string): CommandLine | undefined {
  const [, name, rest = ''] = COMMAND.exec(message.trim()) ?? [];
  if (!name) return undefined;
  const values = Array.from(rest.matchAll(ARGUMENT), ([, key, quoted, bare]) => ({
    key,
    value: quoted ?? bare ?? '',
  }));
  return { name, values };
}

/** A value with no key takes the first name that is still free. Undefined if there is none. */
export function argumentsOf({ values }: CommandLine, names: string[]): Record<string, string> | undefined {
  const free = names.filter((name) => !values.some(({ key }) => key === name));
  const given = new Map<string, string>();
  for (const { key = free.shift(), value } of values) {
    if (key === undefined) return undefined;
    given.set(key, value);
  }
  return Object.fromEntries(given);
}
