import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  newChat: { en: 'New chat', zh: '新对话', pl: 'Nowa rozmowa' },
  conversations: { en: 'Conversations', zh: '历史对话', pl: 'Rozmowy' },
  none: {
    en: 'Your conversations will appear here.',
    zh: '你的对话会显示在这里。',
    pl: 'Tu pojawią się Twoje rozmowy.',
  },
  search: { en: 'Search conversations', zh: '搜索对话', pl: 'Szukaj w rozmowach' },
  noneFound: {
    en: 'No conversation has these words.',
    zh: '没有包含这些内容的对话。',
    pl: 'Żadna rozmowa nie zawiera tych słów.',
  },
  today: { en: 'Today', zh: '今天', pl: 'Dzisiaj' },
  yesterday: { en: 'Yesterday', zh: '昨天', pl: 'Wczoraj' },
  lastDays: { en: 'Previous {days} days', zh: '过去 {days} 天', pl: 'Ostatnie {days} dni' },
  renameOne: { en: 'Rename “{title}”', zh: '重命名“{title}”', pl: 'Zmień nazwę „{title}”' },
  renameTitle: { en: 'Rename this conversation', zh: '重命名此对话', pl: 'Zmień nazwę rozmowy' },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  nameNeeded: { en: 'Give it a name.', zh: '请填写名称。', pl: 'Podaj nazwę.' },
  save: { en: 'Save', zh: '保存', pl: 'Zapisz' },
  renamed: { en: 'The conversation was renamed.', zh: '对话已重命名。', pl: 'Zmieniono nazwę rozmowy.' },
  older: { en: 'Show older', zh: '显示更早的对话', pl: 'Pokaż starsze' },
  deleteOne: { en: 'Delete “{title}”', zh: '删除“{title}”', pl: 'Usuń „{title}”' },
  deleteQuestion: { en: 'Delete this conversation?', zh: '删除此对话？', pl: 'Usunąć tę rozmowę?' },
  deleteWarning: {
    en: '“{title}” will be gone for good. Anything you confirmed in it stays in force.',
    zh: '“{title}”将被永久删除。你在其中确认过的操作仍然有效。',
    pl: 'Rozmowa „{title}” zniknie na stałe. To, co w niej potwierdzono, pozostaje w mocy.',
  },
  delete: { en: 'Delete', zh: '删除', pl: 'Usuń' },
  deleted: { en: 'The conversation was deleted.', zh: '对话已删除。', pl: 'Rozmowa została usunięta.' },
});
