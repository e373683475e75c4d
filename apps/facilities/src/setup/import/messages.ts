import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  files: {
    en: 'A row for each room. It is found by its office and name and updated, or else added. An empty cell changes nothing.',
    zh: '每间会议室一行。按办公地点和名称匹配并更新，找不到则新增。空白单元格不会改动现有信息。',
    pl: 'Wiersz na salę. Sala znaleziona po biurze i nazwie jest aktualizowana, inna dodawana. Pusta komórka niczego nie zmienia.',
  },
  feature: { en: 'One kind of equipment', zh: '某项设备', pl: 'Jeden rodzaj wyposażenia' },
  timeZone: { en: 'Time zone', zh: '时区', pl: 'Strefa czasowa' },
  noOffice: { en: 'The row names no office.', zh: '这一行没有办公地点。', pl: 'Wiersz nie wskazuje biura.' },
  repeated: {
    en: 'Line {line} is the same room.',
    zh: '第 {line} 行是同一间会议室。',
    pl: 'Wiersz {line} opisuje tę samą salę.',
  },
  badValue: {
    en: '“{column}” is missing, or is not possible for a room.',
    zh: '“{column}”缺失或取值无效。',
    pl: 'Pole „{column}” jest puste albo ma niemożliwą wartość.',
  },
  correctRow: { en: 'Correct the row.', zh: '请修改这一行。', pl: 'Popraw wiersz.' },
});
