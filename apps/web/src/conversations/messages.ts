import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  newChat: { en: 'New chat', zh: '新对话', pl: 'Nowa rozmowa' },
  conversations: { en: 'Conversations', zh: '历史对话', pl: 'Rozmowy' },
  none: {
    en: 'Your conversations will appear here.',
    zh: '你的对话会显示在这里。',
    pl: 'Tu pojawią się Twoje rozmowy.',
  },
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
