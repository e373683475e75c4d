import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  wrongFormat: {
    en: 'By its content this is none of the files that this import takes: {extensions}.',
    zh: '从内容看，这不是此导入支持的文件：{extensions}。',
    pl: 'Sądząc po zawartości, nie jest to żaden z plików obsługiwanych przez ten import: {extensions}.',
  },
  badMapping: {
    en: 'The mapping must be a JSON object from each header to a column’s key, or to null.',
    zh: 'mapping 必须是 JSON 对象：键为表头，值为列的键名或 null。',
    pl: 'Mapowanie musi być obiektem JSON, który nagłówkom przypisuje klucz kolumny albo null.',
  },
  badParameter: {
    en: 'The parameter {name} has a value that it cannot take.',
    zh: '参数 {name} 的值无效。',
    pl: 'Parametr {name} ma niedozwoloną wartość.',
  },
  usedId: {
    en: 'An import with this id has already been started. Look it up before you send the file again.',
    zh: '已有使用此编号的导入。再次发送文件前请先查看其结果。',
    pl: 'Import o tym identyfikatorze już się rozpoczął. Sprawdź go, zanim wyślesz plik ponownie.',
  },
  cutShort: {
    en: 'The file did not arrive whole.',
    zh: '文件没有完整上传。',
    pl: 'Plik nie dotarł w całości.',
  },
  noSuchImport: { en: 'There is no such import.', zh: '找不到这次导入。', pl: 'Nie ma takiego importu.' },
  notWithdrawable: {
    en: 'This import cannot be withdrawn. Correct the file and import it again.',
    zh: '这次导入无法撤回。请修正文件后重新导入。',
    pl: 'Tego importu nie można wycofać. Popraw plik i zaimportuj go ponownie.',
  },
  noExport: {
    en: 'This kind has no export.',
    zh: '此类数据不支持导出。',
    pl: 'Tych danych nie można wyeksportować.',
  },
  noRows: {
    en: 'The file has no rows to import.',
    zh: '文件中没有可导入的数据行。',
    pl: 'W pliku nie ma wierszy do zaimportowania.',
  },
  overQuota: {
    en: 'This file cannot be imported now. {reason}',
    zh: '该文件目前无法导入。{reason}',
    pl: 'Tego pliku nie można teraz zaimportować. {reason}',
  },
  noRoomForRejected: {
    en: 'The rejected rows do not fit your quota, so they were not kept for download.',
    zh: '被拒绝的行超出了你的存储配额，因此未保存，无法下载。',
    pl: 'Odrzucone wiersze nie mieszczą się w Twoim limicie, więc nie zachowano ich do pobrania.',
  },
  someRejectionsKept: {
    en: 'Only the first {count, number} rejected rows can be downloaded.',
    zh: '只能下载前 {count, number} 条被拒绝的行。',
    pl: 'Pobrać można tylko pierwsze {count, number} odrzuconych wierszy.',
  },
  importedBefore: {
    en: 'This file was already imported on {date} at {time}. The rows that were taken then are not applied again.',
    zh: '此文件已于 {date} {time} 导入过，当时已导入的行不会再次应用。',
    pl: 'Ten plik został już zaimportowany ({date}, {time}). Przyjęte wtedy wiersze nie są stosowane ponownie.',
  },
  repeatGoesToo: {
    en: 'The same file was imported again on {date} at {time}. That import only repeated these records, so they go from it too.',
    zh: '同一文件曾于 {date} {time} 再次导入。那次导入只是重复了这些记录，因此也会一并撤回。',
    pl: 'Ten sam plik zaimportowano ponownie ({date}, {time}). Tamten import tylko powtórzył te rekordy, więc znikną także z niego.',
  },
  onLine: { en: 'Line {line}: {remark}', zh: '第 {line} 行：{remark}', pl: 'Wiersz {line}: {remark}' },
  heldBack: {
    en: 'not applied, because the record has changed since an earlier import. {change}',
    zh: '记录在之前的导入之后已有变动，因此未应用。{change}',
    pl: 'nie zastosowano, bo rekord zmienił się od wcześniejszego importu. {change}',
  },
  noLongerPossible: {
    en: 'it could not be imported today. {reason}',
    zh: '现在已无法导入。{reason}',
    pl: 'dziś nie dałoby się go zaimportować. {reason}',
  },
  moreLines: {
    en: 'Only the first {count} remarks on single lines are shown.',
    zh: '针对单行的说明只显示前 {count} 条。',
    pl: 'Pokazano tylko pierwsze {count} uwag do pojedynczych wierszy.',
  },
  update: { en: '{record} — {changes}', zh: '{record}：{changes}', pl: '{record} — {changes}' },
  difference: {
    en: '{what}: {before} → {after}',
    zh: '{what} {before} → {after}',
    pl: '{what}: {before} → {after}',
  },
  rejectedRows: { en: 'Rejected rows', zh: '被拒绝的行', pl: 'Odrzucone wiersze' },
  line: { en: 'Rejected on line', zh: '被拒绝的行号', pl: 'Odrzucono w wierszu' },
  reason: { en: 'Why it was rejected', zh: '拒绝原因', pl: 'Powód odrzucenia' },
  yes: { en: 'yes', zh: '是', pl: 'tak' },
  no: { en: 'no', zh: '否', pl: 'nie' },
});
