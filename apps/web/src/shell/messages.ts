import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  openMenu: { en: 'Open the menu', zh: '打开菜单', pl: 'Otwórz menu' },
  areas: { en: 'Chat or console', zh: '对话或工作台', pl: 'Czat lub panel' },
  chat: { en: 'Chat', zh: '对话', pl: 'Czat' },
  console: { en: 'Console', zh: '工作台', pl: 'Panel' },
  catalog: { en: 'Catalog', zh: '目录', pl: 'Katalog' },
  skip: { en: 'Skip to the content', zh: '跳到主要内容', pl: 'Przejdź do treści' },
  crashed: { en: 'This page stopped working', zh: '页面出现故障', pl: 'Ta strona przestała działać' },
  reload: { en: 'Reload', zh: '重新加载', pl: 'Odśwież' },
});
