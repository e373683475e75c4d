import { defineMessages, type Message } from '@atrium/messages';

/** Most code that walks JSON, `JSON.stringify` too, is recursive. */
export const DEEPEST_JSON = 40;
/** A schema reports each wrong item of a list. */
export const LONGEST_JSON_LIST = 10_000;

const messages = defineMessages({
  tooDeep: {
    en: 'The JSON is nested too deeply. The limit is {most} levels, counting the message around it.',
    zh: 'JSON 嵌套过深。连同外层消息在内，最多 {most} 层。',
    pl: 'JSON jest zbyt głęboko zagnieżdżony. Limit poziomów, wraz z otaczającą go wiadomością, to {most}.',
  },
  tooLong: {
    en: 'A list in the JSON is too long. The limit is {most} items.',
    zh: 'JSON 中的列表过长，最多 {most} 项。',
    pl: 'Lista w danych JSON jest zbyt długa. Limit elementów to {most}.',
  },
  tooLarge: {
    en: 'A number in the JSON is too large to be read.',
    zh: 'JSON 中的数字过大，无法读取。',
    pl: 'Liczba w danych JSON jest zbyt duża, by ją odczytać.',
  },
});

/** Why parsed JSON from outside is not taken, if it is not. */
export function jsonProblem(value: unknown, levels: number = DEEPEST_JSON): Message | undefined {
  // 1e999 is read as Infinity, and would be passed on as null.
  if (value === Infinity || value === -Infinity) return messages.tooLarge();
  if (typeof value !== 'object' || value === null) return undefined;
  if (levels === 0) return messages.tooDeep({ most: DEEPEST_JSON });
  if (Array.isArray(value) && value.length > LONGEST_JSON_LIST)
    return messages.tooLong({ most: LONGEST_JSON_LIST });
  for (const item of Object.values(value)) {
    const problem = jsonProblem(item, levels - 1);
    if (problem) return problem;
  }
  return undefined;
}
