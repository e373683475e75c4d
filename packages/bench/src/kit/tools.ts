/** All the servers offer these tools, each of which says its text back. */
export const TOOL_NAMES = Array.from(
  { length: 20 },
  (_, index) => `bench_echo_${'abcdefghijklmnopqrst'[index]}`,
);
export const DESCRIPTION = 'Says the text back.';

export interface Said {
  text: string;
}

export const ECHO = { name: 'bench_echo_t', arguments: { text: 'hello' } };
