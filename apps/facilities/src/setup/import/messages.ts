import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  files: {
    en: 'A row for each room. It is found by its office and name and updated, or else added. An empty cell changes nothing.',
    zh: '每间会议室一行。按办公地点和名称匹配并更新，找不到则新增。空白单元格不会改动现有信息。',
    pl: 'Wiersz na salę. Sala znaleziona po biurze i nazwie jest aktualizowana, inna dodawana. Pusta komórka niczego nie zmienia.',
  },
  feature: { en: 'One kind of equipment', zh: '某项设备', pl: 'Jeden rodzaj wyposażenia' },
  timeZone: { en: 'Time zone', zh: '时区', pl: 'Strefa czasowa' },
  correctRow: { en: 'Correct the row.', zh: '请修改这一行。', pl: 'Popraw wiersz.' },
});
