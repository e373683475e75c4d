import { fold } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';

export type SmallTalk = 'help' | 'thanks' | 'greeting';

const PHRASES: Record<SmallTalk, string> = {
  help: anyOf(
    'help(?: me)?, i need(?: some)? help, (?:what|how)(?: else)? (?:can|do) you (?:do|help(?: me)?(?: with)?)(?: for me)?, what (?:can|should|could) i (?:ask|say|do)(?: you)?(?: here| about| for)?',
    '(?:who|what) are you, what are (?:you (?:able to do|for|good at)|your (?:features|skills|capabilities)), how (?:does this|do you) work, (?:can|could) you help(?: me)?, (?:show|list)(?: me)?(?: your| the)? (?:commands|options|features), menu',
    'pomocy?, pomoz(?: mi)?, co (?:potrafisz|umiesz|mozesz)(?: z?robic)?, (?:w czym|jak) (?:mi )?(?:mozesz|pomozesz)(?: mi)?(?: pomoc)?, kim jestes, o co moge (?:cie )?z?a?pytac, jak to dziala, do czego sluzysz',
    '帮助, 你?都?(?:能|会|可以)(?:帮我|为我)?(?:做|干)?些?(?:什么|啥|哪些事)情?, 你是谁, 你?有(?:什么|哪些)功能, 怎么用, 我(?:可以|能)问你?些?什么',
  ),
  thanks: anyOf(
    "thanks?(?: you)?(?: a lot| so much| very much)?, thx, cheers, great, perfect, that's (?:all|it), (?:good)?bye, see you",
    'dziek(?:i|uje)(?: bardzo)?, super, to wszystko, do widzenia, na razie, pa, 谢谢你?, 多谢, 感谢, 辛苦了, 没(?:别的)?事了, 再见, 拜拜',
  ),
  greeting: anyOf(
    "hi, hello, hey, hiya, howdy, yo, greetings, (?:good )?(?:morning|afternoon|evening), how are you(?: doing| today)?, what's up, are you there",
    'czesc, hej(?:ka)?, siema, witaj, witam, halo, dzien dobry, dobry wieczor, jak sie masz, 你好, 您好, 嗨, 哈喽, 在吗, (?:早上|上午|下午|晚上)好, 早',
  ),
};
const PADDING = anyOf('there, atrium, please, ok, okay, so, prosze, 请问, 啊, 呀, 呢');
const PHRASE = wholeWords(
  [...Object.entries(PHRASES).map(([kind, phrases]) => `(?<${kind}>${phrases})`), PADDING].join('|'),
  'g',
);
const LONGEST = 80;

/** Only a message that is nothing else: "hi, book a room" is a request. */
export function readSmallTalk(text: string): SmallTalk | undefined {
  if (text.length > LONGEST) return undefined;
  const folded = fold(text).replace(/\s+/g, ' ');
  if (/[\p{L}\p{N}]/u.test(folded.replace(PHRASE, ''))) return undefined;
  const found = [...folded.matchAll(PHRASE)];
  return (Object.keys(PHRASES) as SmallTalk[]).find((kind) => found.some(({ groups }) => groups?.[kind]));
}
