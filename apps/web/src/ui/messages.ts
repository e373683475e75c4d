import { defineMessages } from '@atrium/messages';

export const commonText = defineMessages({
  cancel: { en: 'Cancel', zh: '取消', pl: 'Anuluj' },
  close: { en: 'Close', zh: '关闭', pl: 'Zamknij' },
  dropFile: { en: 'Drop to attach', zh: '松开以添加附件', pl: 'Upuść, aby załączyć' },
  takePhoto: { en: 'Take a photo', zh: '拍照', pl: 'Zrób zdjęcie' },
  removeFile: { en: 'Remove {name}', zh: '移除 {name}', pl: 'Usuń {name}' },
  loading: { en: 'Loading…', zh: '正在加载…', pl: 'Wczytywanie…' },
  tryAgain: { en: 'Try again', zh: '重试', pl: 'Spróbuj ponownie' },
  toDark: { en: 'Switch to dark mode', zh: '切换到深色模式', pl: 'Włącz tryb ciemny' },
  toLight: { en: 'Switch to light mode', zh: '切换到浅色模式', pl: 'Włącz tryb jasny' },
});
