import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  noOffice: {
    code: 'invalid_room',
    reason: { en: 'The row names no office.', zh: '这一行没有办公地点。', pl: 'Wiersz nie wskazuje biura.' },
    nextStep: messages.correctRow,
  },
  repeated: {
    code: 'invalid_room',
    reason: {
      en: 'Line {line} is the same room.',
      zh: '第 {line} 行是同一间会议室。',
      pl: 'Wiersz {line} opisuje tę samą salę.',
    },
    nextStep: messages.correctRow,
  },
  badValue: {
    code: 'invalid_room',
    reason: {
      en: '“{column}” is missing, or is not possible for a room.',
      zh: '“{column}”缺失或取值无效。',
      pl: 'Pole „{column}” jest puste albo ma niemożliwą wartość.',
    },
    nextStep: messages.correctRow,
  },
});
