import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  import: { en: 'Import', zh: '导入', pl: 'Importuj' },
  importOf: { en: 'Import: {kind}', zh: '导入：{kind}', pl: 'Importuj: {kind}' },
  export: { en: 'Export', zh: '导出', pl: 'Eksportuj' },
  thisTable: { en: 'This table, all pages', zh: '此表格（全部页）', pl: 'Ta tabela, wszystkie strony' },
  toImportAgain: {
    en: '{kind}, to edit and import again',
    zh: '{kind}（可修改后重新导入）',
    pl: '{kind}: do edycji i ponownego importu',
  },
  dropHere: { en: 'Drop to see a preview', zh: '松开即可预览', pl: 'Upuść, aby zobaczyć podgląd' },
  dropOrChoose: {
    en: 'Drop a file here. You will see a preview first.',
    zh: '将文件拖到这里，导入前会先显示预览。',
    pl: 'Upuść tu plik. Najpierw zobaczysz podgląd.',
  },
  choose: { en: 'Choose a file', zh: '选择文件', pl: 'Wybierz plik' },
  chooseAnother: { en: 'Choose another', zh: '更换文件', pl: 'Wybierz inny' },
  limits: {
    en: '{types} · up to {megabytes} MB and {rows} rows',
    zh: '{types} · 最大 {megabytes} MB，最多 {rows} 行',
    pl: '{types} · do {megabytes} MB i {rows} wierszy',
  },
  knownColumns: {
    en: 'Columns that are understood, in any order: {columns}.',
    zh: '可识别的列（顺序不限）：{columns}。',
    pl: 'Rozpoznawane kolumny, w dowolnej kolejności: {columns}.',
  },
  ifFileHasNone: {
    en: 'Only if the file does not say',
    zh: '仅在文件中未注明时使用',
    pl: 'Tylko gdy brak tego w pliku',
  },
  encoding: { en: 'Encoding', zh: '编码', pl: 'Kodowanie' },
  ifGarbled: {
    en: 'Change it if letters look wrong',
    zh: '出现乱码时请更改',
    pl: 'Zmień, jeśli litery są błędne',
  },
  detected: { en: '{encoding} (detected)', zh: '{encoding}（自动识别）', pl: '{encoding} (wykryte)' },
  detect: { en: 'Detect it', zh: '自动识别', pl: 'Wykryj' },
  ambiguous: {
    en: 'This file can be read in more than one way. Answer below to see the preview.',
    zh: '此文件有多种理解方式。请先回答下面的问题，再查看预览。',
    pl: 'Ten plik można odczytać na kilka sposobów. Odpowiedz poniżej, aby zobaczyć podgląd.',
  },
  columns: { en: 'Columns', zh: '列对应关系', pl: 'Kolumny' },
  columnsHint: {
    en: 'What each column of the file is read as. Your corrections are remembered for the next file.',
    zh: '文件中每一列对应的字段。你的修改会被记住，下次导入时沿用。',
    pl: 'Tak zostanie odczytana każda kolumna pliku. Twoje poprawki zapamiętamy na następny raz.',
  },
  forgetMapping: {
    en: 'Forget earlier corrections',
    zh: '清除以前的修改',
    pl: 'Zapomnij wcześniejsze poprawki',
  },
  reapply: { en: 'Apply the whole file anyway', zh: '仍然应用整个文件', pl: 'Mimo to zastosuj cały plik' },
  reapplyHint: {
    en: 'Its values replace the later changes. You will see a new preview first.',
    zh: '文件中的值将覆盖之后的更改。导入前会先显示新的预览。',
    pl: 'Jego wartości zastąpią późniejsze zmiany. Najpierw zobaczysz nowy podgląd.',
  },
  skipColumn: { en: 'Not imported', zh: '不导入', pl: 'Pomijana' },
  checking: { en: 'Checking the file…', zh: '正在检查文件…', pl: 'Sprawdzanie pliku…' },
  storing: { en: 'Importing…', zh: '正在导入…', pl: 'Importowanie…' },
  nothingYet: { en: 'Nothing is saved yet.', zh: '尚未保存任何内容。', pl: 'Nic jeszcze nie zapisano.' },
  importRows: {
    en: '{count, plural, =0 {Nothing to import} one {Import # record} other {Import # records}}',
    zh: '{count, plural, =0 {没有可导入的内容} other {导入 # 条记录}}',
    pl: '{count, plural, =0 {Brak danych do importu} one {Importuj # rekord} few {Importuj # rekordy} other {Importuj # rekordów}}',
  },
  imported: {
    en: '{name} is imported{rejected, plural, =0 {} one {, except for # rejected row} other {, except for # rejected rows}}.',
    zh: '{name} 已导入{rejected, plural, =0 {} other {，其中 # 行未通过检查}}。',
    pl: 'Zaimportowano plik {name}{rejected, plural, =0 {} one { poza # odrzuconym wierszem} other { poza # odrzuconymi wierszami}}.',
  },
  importAnother: { en: 'Import another file', zh: '导入其他文件', pl: 'Importuj kolejny plik' },
  outcomeUnknown: {
    en: 'No answer came, so the file may or may not be imported. Look for it below. Importing it again is safe: nothing is stored twice.',
    zh: '未收到响应，无法确定文件是否已导入。请查看下方记录。可以放心再次导入，数据不会重复。',
    pl: 'Odpowiedź nie dotarła, więc nie wiadomo, czy plik zaimportowano. Poszukaj go poniżej. Ponowny import jest bezpieczny: nic nie zapisze się dwa razy.',
  },
  rejectedRows: { en: 'Rejected rows', zh: '未通过的行', pl: 'Odrzucone wiersze' },
  changes: {
    en: '{when, select, before {What would change} other {What changed}}',
    zh: '{when, select, before {将发生的变更} other {已完成的变更}}',
    pl: '{when, select, before {Co się zmieni} other {Co się zmieniło}}',
  },
  firstOf: {
    en: 'the first {shown} of {total}',
    zh: '共 {total} 条，显示前 {shown} 条',
    pl: 'pierwsze {shown} z {total}',
  },
  line: { en: 'Line', zh: '行号', pl: 'Wiersz' },
  reason: { en: 'Reason', zh: '原因', pl: 'Powód' },
  change: { en: 'Change', zh: '变更', pl: 'Zmiana' },
  record: { en: 'Record', zh: '记录', pl: 'Rekord' },
});

export const formatText = defineMessages({
  csv: { en: 'CSV', zh: 'CSV', pl: 'CSV' },
  xlsx: { en: 'Excel (xlsx)', zh: 'Excel（xlsx）', pl: 'Excel (xlsx)' },
});

export const countText = defineMessages({
  added: {
    en: '{when, select, before {To add} other {Added}}',
    zh: '{when, select, before {将新增} other {已新增}}',
    pl: '{when, select, before {Do dodania} other {Dodano}}',
  },
  updated: {
    en: '{when, select, before {To update} other {Updated}}',
    zh: '{when, select, before {将更新} other {已更新}}',
    pl: '{when, select, before {Do zmiany} other {Zmieniono}}',
  },
  unchanged: { en: 'Unchanged', zh: '无变化', pl: 'Bez zmian' },
  rejected: { en: 'Rejected', zh: '未通过', pl: 'Odrzucone' },
});

export const historyText = defineMessages({
  title: { en: 'Earlier imports', zh: '导入记录', pl: 'Wcześniejsze importy' },
  none: { en: 'There are none yet.', zh: '暂无记录。', pl: 'Jeszcze ich nie było.' },
  older: { en: 'Show older ones', zh: '显示更早的记录', pl: 'Pokaż starsze' },
  file: { en: 'File', zh: '文件', pl: 'Plik' },
  unnamed: { en: '(no name)', zh: '（未命名）', pl: '(bez nazwy)' },
  when: { en: 'When', zh: '时间', pl: 'Kiedy' },
  by: { en: 'By', zh: '操作人', pl: 'Kto' },
  result: { en: 'Result', zh: '结果', pl: 'Wynik' },
  running: { en: 'Under way, {percent}%', zh: '进行中，{percent}%', pl: 'W toku, {percent}%' },
  withdrawn: { en: 'Withdrawn', zh: '已撤回', pl: 'Wycofany' },
  failed: {
    en: 'Failed, and stored nothing',
    zh: '失败，未保存任何内容',
    pl: 'Nie powiódł się, nic nie zapisano',
  },
  done: {
    en: '{added, number} added{updated, plural, =0 {} other {, # updated}}{unchanged, plural, =0 {} other {, # unchanged}}{rejected, plural, =0 {} other {, # rejected}}',
    zh: '新增 {added, number}{updated, plural, =0 {} other {，更新 #}}{unchanged, plural, =0 {} other {，无变化 #}}{rejected, plural, =0 {} other {，未通过 #}}',
    pl: 'Dodano {added, number}{updated, plural, =0 {} other {, zmieniono #}}{unchanged, plural, =0 {} other {, bez zmian #}}{rejected, plural, =0 {} other {, odrzucono #}}',
  },
  withdraw: { en: 'Withdraw', zh: '撤回', pl: 'Wycofaj' },
  withdrawIt: { en: 'Withdraw the import', zh: '确认撤回', pl: 'Wycofaj import' },
  askWithdraw: {
    en: 'Withdrawing {name} removes {count, plural, one {# record} other {# records}}.',
    zh: '撤回 {name} 将删除 {count, number} 条记录。',
    pl: 'Wycofanie pliku {name} usunie {count, plural, one {# rekord} few {# rekordy} other {# rekordów}}.',
  },
  removed: {
    en: 'The import is withdrawn, and {count, plural, one {# record was} other {# records were}} removed.',
    zh: '导入已撤回，共删除 {count, number} 条记录。',
    pl: 'Import wycofano i usunięto {count, plural, one {# rekord} few {# rekordy} other {# rekordów}}.',
  },
});
