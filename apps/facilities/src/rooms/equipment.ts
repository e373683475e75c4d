import { LOCALES } from '@atrium/contracts';
import type { ChoiceDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { messages } from './messages.js';
import { isOneOf } from './room.js';

/** The kinds that have names in every language. A room may list others, which are shown as written. */
export const KNOWN_EQUIPMENT: ChoiceDraft[] = [
  {
    value: 'video',
    label: messages.video(),
    words:
      'video call,video conference,videoconferencing,camera,webcam,zoom,vc,视频,视频会议,摄像头,wideo,wideokonferencja,kamera'.split(
        ',',
      ),
  },
  {
    value: 'screen',
    label: messages.screen(),
    words: 'display,monitor,tv,屏幕,显示屏,显示器,大屏,电视,ekran,telewizor'.split(','),
  },
  {
    value: 'projector',
    label: messages.projector(),
    words: 'beamer,投影,投影仪,projektor,rzutnik,rzutnikiem'.split(','),
  },
  {
    value: 'whiteboard',
    label: messages.whiteboard(),
    words: 'white board,flipchart,白板,tablica'.split(','),
  },
  {
    value: 'speakerphone',
    label: messages.speakerphone(),
    words: 'phone,conference phone,电话,会议电话,telefon,zestaw głośnomówiący'.split(','),
  },
];

export function equipmentChoice(value: string): ChoiceDraft {
  return KNOWN_EQUIPMENT.find((known) => known.value === value) ?? { value, label: value };
}

export function equipmentLabels(values: string[]): Text[] {
  return values.map((value) => equipmentChoice(value).label);
}

export const equipmentList = (values: string[]): Message => format.list(equipmentLabels(values));

export function isEquipmentCalled(value: string, given: string): boolean {
  const { label, words = [] } = equipmentChoice(value);
  const labels = typeof label === 'string' ? [] : LOCALES.map((locale) => label(locale));
  return isOneOf(given, [value, ...labels, ...words]);
}
