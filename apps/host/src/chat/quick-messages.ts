import { defineMessages } from '@atrium/messages';

export const quickMessages = defineMessages({
  greeting: {
    en: 'Hello! Tell me what you need, or start with one of these. Ask “what can you do?” for the whole list.',
    zh: '你好！请告诉我你需要什么，或从下面选一项。问“你能做什么”可以查看完整列表。',
    pl: 'Cześć! Napisz, czego potrzebujesz, albo wybierz coś poniżej. Całą listę zobaczysz, pytając „co potrafisz?”.',
  },
  thanks: {
    en: 'Any time. Just ask if you need anything else.',
    zh: '不客气，有需要随时找我。',
    pl: 'Nie ma sprawy. Pisz, gdy będziesz czegoś potrzebować.',
  },
  help: {
    en: 'Here is what I can do for you. Ask in your own words; nothing changes until you confirm it.',
    zh: '以下是我能为你做的事。用你自己的话说就行；在你确认之前不会有任何更改。',
    pl: 'Oto, w czym mogę pomóc. Pisz własnymi słowami; nic się nie zmieni, dopóki tego nie potwierdzisz.',
  },
  helpTitle: { en: 'What I can do', zh: '我能做什么', pl: 'Co potrafię' },
  task: { en: 'Task', zh: '事项', pl: 'Sprawa' },
  example: { en: 'For example', zh: '例如', pl: 'Na przykład' },
  quoted: { en: '“{label}”', zh: '“{label}”', pl: '„{label}”' },
  lastResorts: {
    en: 'You can also try {titles}.',
    zh: '你也可以试试{titles}。',
    pl: 'Możesz też skorzystać z opcji {titles}.',
  },
  noneFits: {
    en: '{title}: I found nothing that fits what you said.',
    zh: '{title}：没有找到符合你描述的记录。',
    pl: '{title}: nie widzę niczego, co pasuje do tego opisu.',
  },
});
