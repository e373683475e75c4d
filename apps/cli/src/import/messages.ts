import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  unreadable: {
    en: 'The file {path} cannot be read.',
    zh: '无法读取文件 {path}。',
    pl: 'Nie można odczytać pliku {path}.',
  },
  unwritable: {
    en: 'The rejected rows could not be saved as {path}. Does it exist already?',
    zh: '无法把被拒绝的行保存为 {path}。该文件是否已存在？',
    pl: 'Nie udało się zapisać odrzuconych wierszy jako {path}. Czy taki plik już istnieje?',
  },
  notAPair: {
    en: 'Write “{text}” as name=value.',
    zh: '请把“{text}”写成 名称=值 的形式。',
    pl: 'Zapisz „{text}” jako nazwa=wartość.',
  },
  readAs: { en: 'Read as {how}.', zh: '读取方式：{how}。', pl: 'Odczytano jako {how}.' },
  imported: {
    en: 'Added {added, number}, updated {updated, number}, unchanged {unchanged, number}, rejected {rejected, number}. Import {id}.',
    zh: '新增 {added, number} 条，更新 {updated, number} 条，未变 {unchanged, number} 条，拒绝 {rejected, number} 条。导入编号 {id}。',
    pl: 'Dodane: {added, number}, zmienione: {updated, number}, bez zmian: {unchanged, number}, odrzucone: {rejected, number}. Import {id}.',
  },
  previewed: {
    en: 'Nothing was changed. The import would add {added, number}, update {updated, number}, leave {unchanged, number} unchanged and reject {rejected, number}.',
    zh: '未做任何更改。导入将新增 {added, number} 条，更新 {updated, number} 条，{unchanged, number} 条不变，拒绝 {rejected, number} 条。',
    pl: 'Nic nie zostało zmienione. Do dodania: {added, number}, do zmiany: {updated, number}, bez zmian: {unchanged, number}, do odrzucenia: {rejected, number}.',
  },
  line: { en: 'Line {line}: {text}', zh: '第 {line} 行：{text}', pl: 'Wiersz {line}: {text}' },
  moreRejected: {
    en: '… and {count, number} more. Save them all with --rejected.',
    zh: '……还有 {count, number} 条。可用 --rejected 全部保存。',
    pl: '… i jeszcze {count, number}. Wszystkie zapiszesz opcją --rejected.',
  },
  answerWith: {
    en: 'Nothing was imported. Run the command again with your answer.',
    zh: '未导入任何数据。请带上你的选择重新运行命令。',
    pl: 'Nic nie zaimportowano. Uruchom polecenie ponownie ze swoją odpowiedzią.',
  },
  mapWith: {
    en: 'Use --map "header=column". The columns are: {columns}.',
    zh: '请使用 --map "表头=列"。可用的列：{columns}。',
    pl: 'Użyj --map "nagłówek=kolumna". Kolumny to: {columns}.',
  },
  reapplyWith: {
    en: 'To make {count, plural, one {that change} other {those # changes}} anyway, add --reapply.',
    zh: '如仍要应用这 {count, number} 项变更，请加上 --reapply。',
    pl: 'Aby mimo to wprowadzić {count, plural, one {tę zmianę} other {te zmiany (#)}}, dodaj --reapply.',
  },
  wouldWithdraw: {
    en: 'Nothing was changed. Withdrawing the import would remove {count, plural, one {# record} other {# records}}.',
    zh: '未做任何更改。撤回此导入将删除 {count, number} 条记录。',
    pl: 'Nic nie zostało zmienione. Wycofanie importu usunęłoby {count, plural, one {# rekord} few {# rekordy} other {# rekordów}}.',
  },
  withdrawn: {
    en: 'The import is withdrawn, and {count, plural, one {# record was} other {# records were}} removed.',
    zh: '导入已撤回，共删除 {count, number} 条记录。',
    pl: 'Import wycofano i usunięto {count, plural, one {# rekord} few {# rekordy} other {# rekordów}}.',
  },
  outcomeUnknown: {
    en: 'It is not known whether the import went through. It is safe to repeat.',
    zh: '无法确定导入是否已完成，可以放心重试。',
    pl: 'Nie wiadomo, czy import się udał. Można go bezpiecznie powtórzyć.',
  },
});
