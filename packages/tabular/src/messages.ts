import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  empty: { en: 'The file is empty.', zh: '文件是空的。', pl: 'Plik jest pusty.' },
  tooLarge: {
    en: 'This kind of file can have at most {size} MB. Split it into several.',
    zh: '此类文件不能超过 {size} MB，请拆分成多个文件。',
    pl: 'Taki plik może mieć najwyżej {size} MB. Podziel go na kilka.',
  },
  unpacksTooLarge: {
    en: 'The workbook unpacks to more than {size} MB. Save the sheet as CSV, or split it.',
    zh: '工作簿解压后超过 {size} MB。请把工作表另存为 CSV，或拆分后再导入。',
    pl: 'Skoroszyt po rozpakowaniu ma ponad {size} MB. Zapisz arkusz jako CSV albo go podziel.',
  },
  holdsTooMuch: {
    en: 'The cells of the sheet hold more than {size} MB, the limit for a workbook of this size. Save it as CSV, or split it.',
    zh: '工作表中单元格的内容超过 {size} MB，已达此大小工作簿的上限。请另存为 CSV，或拆分后再导入。',
    pl: 'Komórki arkusza zawierają ponad {size} MB danych, a to limit dla skoroszytu tej wielkości. Zapisz go jako CSV albo podziel.',
  },
  rowTooFull: {
    en: 'Row {line} is too long: a row can have at most {limit, number} characters.',
    zh: '第 {line} 行过长：每行最多 {limit, number} 个字符。',
    pl: 'Wiersz {line} jest za długi: limit znaków w wierszu to {limit, number}.',
  },
  tooManyRows: {
    en: 'This kind of file can have at most {limit, number} rows. Split it into several.',
    zh: '此类文件最多 {limit, number} 行，请拆分成多个文件。',
    pl: 'Limit wierszy w takim pliku to {limit, number}. Podziel go na kilka.',
  },
  rowTooLong: {
    en: 'Line {line} is too long for a row of a table. Check that its quotation marks are closed.',
    zh: '第 {line} 行过长，不像是表格中的一行。请检查引号是否成对。',
    pl: 'Wiersz {line} jest za długi jak na wiersz tabeli. Sprawdź, czy cudzysłowy są zamknięte.',
  },
  openQuote: {
    en: 'A quotation mark on line {line} is never closed.',
    zh: '第 {line} 行的引号没有闭合。',
    pl: 'Cudzysłów w wierszu {line} nie został zamknięty.',
  },
  notATable: {
    en: 'By its content this is not a CSV, text or xlsx file. Save it as one of those.',
    zh: '从内容看，这不是 CSV、文本或 xlsx 文件。请另存为其中一种格式。',
    pl: 'Sądząc po zawartości, to nie jest plik CSV, tekstowy ani xlsx. Zapisz go w jednym z tych formatów.',
  },
  oldExcel: {
    en: 'This is an old .xls file, or a workbook with a password. Save it as xlsx or CSV, without a password.',
    zh: '这是旧版 .xls 文件或带密码的工作簿。请另存为不带密码的 xlsx 或 CSV。',
    pl: 'To stary plik .xls albo skoroszyt z hasłem. Zapisz go jako xlsx lub CSV, bez hasła.',
  },
  damagedWorkbook: {
    en: 'This is not an xlsx workbook, or it is damaged. Open it and save it again as xlsx or CSV.',
    zh: '这不是 xlsx 工作簿，或文件已损坏。请打开后重新保存为 xlsx 或 CSV。',
    pl: 'To nie jest skoroszyt xlsx albo jest uszkodzony. Otwórz go i zapisz ponownie jako xlsx lub CSV.',
  },
  badSetting: {
    en: '“{value}” is not a possible {name}. Give one of: {choices}.',
    zh: '“{value}”不是有效的 {name}。可选值：{choices}。',
    pl: '„{value}” nie jest dozwoloną wartością {name}. Podaj jedną z: {choices}.',
  },
  missingColumns: {
    en: 'No column was found for: {missing}. The file has: {headers}. Say which column is which, or rename them.',
    zh: '找不到以下内容对应的列：{missing}。文件中的列有：{headers}。请指定各列的含义，或修改列名。',
    pl: 'Nie znaleziono kolumny na: {missing}. W pliku są: {headers}. Wskaż, która kolumna jest która, albo zmień ich nazwy.',
  },
  mappedTwice: {
    en: 'Only one column of the file can be “{column}”.',
    zh: '文件中只能有一列对应“{column}”。',
    pl: 'Tylko jedna kolumna pliku może oznaczać „{column}”.',
  },
  whichSheet: {
    en: 'Several sheets could be meant. Which one is it?',
    zh: '有多个工作表符合要求。要导入哪一个？',
    pl: 'Pasuje kilka arkuszy. Który zaimportować?',
  },
  whichDateOrder: {
    en: 'Line {line} has the date “{value}”, and nothing in the file says in which order day and month come. Which is it?',
    zh: '第 {line} 行的日期是“{value}”，从文件中无法判断日和月的顺序。它是哪一天？',
    pl: 'W wierszu {line} jest data „{value}”, a z pliku nie wynika kolejność dnia i miesiąca. O który dzień chodzi?',
  },
  whichDecimal: {
    en: 'Line {line} has the number “{value}”, and nothing in the file says which mark is the decimal one. Which is it?',
    zh: '第 {line} 行的数字是“{value}”，从文件中无法判断哪个符号是小数点。它是多少？',
    pl: 'W wierszu {line} jest liczba „{value}”, a z pliku nie wynika, który znak jest dziesiętny. O którą wartość chodzi?',
  },
  inColumn: { en: '{column}: {problem}', zh: '{column}：{problem}', pl: '{column}: {problem}' },
  noValue: { en: '{column} is empty.', zh: '{column}为空。', pl: 'Pole „{column}” jest puste.' },
  extraCells: {
    en: 'The row has more cells than the header. A value that holds the separator needs quotation marks.',
    zh: '这一行的单元格比表头多。含有分隔符的内容需要加引号。',
    pl: 'Wiersz ma więcej komórek niż nagłówek. Wartość zawierającą separator trzeba ująć w cudzysłów.',
  },
  tooLong: {
    en: 'the text is longer than {limit} characters.',
    zh: '内容超过 {limit} 个字符。',
    pl: 'tekst jest dłuższy niż {limit} znaków.',
  },
  sheetError: {
    en: '“{value}” is a spreadsheet error.',
    zh: '“{value}”是表格公式错误。',
    pl: '„{value}” to błąd arkusza.',
  },
  notANumber: {
    en: '“{value}” is not a number.',
    zh: '“{value}”不是数字。',
    pl: '„{value}” nie jest liczbą.',
  },
  notWhole: {
    en: '“{value}” is not a whole number.',
    zh: '“{value}”不是整数。',
    pl: '„{value}” nie jest liczbą całkowitą.',
  },
  notADate: {
    en: '“{value}” is not a real date.',
    zh: '“{value}”不是有效的日期。',
    pl: '„{value}” nie jest prawidłową datą.',
  },
  notATime: {
    en: '“{value}” is not a real date or time.',
    zh: '“{value}”不是有效的日期或时间。',
    pl: '„{value}” nie jest prawidłową datą ani godziną.',
  },
  notAMonth: {
    en: '“{value}” is not a month of a year.',
    zh: '“{value}”不是有效的年月。',
    pl: '„{value}” nie jest miesiącem z rokiem.',
  },
  notAFlag: {
    en: '“{value}” is neither yes nor no.',
    zh: '“{value}”既不是“是”也不是“否”。',
    pl: '„{value}” nie oznacza ani „tak”, ani „nie”.',
  },
  totalsSkipped: {
    en: '{count, plural, one {Line {lines} is a total, and was left out.} other {Lines {lines} are totals, and were left out.}}',
    zh: '第 {lines} 行是合计行，已跳过。',
    pl: '{count, plural, one {Wiersz {lines} to podsumowanie, więc go pominięto.} other {Wiersze {lines} to podsumowania, więc je pominięto.}}',
  },
  columnsSkipped: {
    en: 'Columns that were not read: {headers}.',
    zh: '未读取的列：{headers}。',
    pl: 'Pominięte kolumny: {headers}.',
  },
  encodingAssumed: {
    en: 'The file was read as {encoding}, which gives {names}. If those letters are wrong, choose another encoding.',
    zh: '文件按 {encoding} 编码读取，得到：{names}。如有乱码，请改选其他编码。',
    pl: 'Plik odczytano w kodowaniu {encoding}, co daje: {names}. Jeśli litery są błędne, wybierz inne kodowanie.',
  },
  encodingNamed: {
    en: 'The file was read as {encoding}. If any letters are wrong, choose another encoding.',
    zh: '文件按 {encoding} 编码读取。如有乱码，请改选其他编码。',
    pl: 'Plik odczytano w kodowaniu {encoding}. Jeśli litery są błędne, wybierz inne kodowanie.',
  },
  whichColumn: {
    en: 'The column “{header}”{count, plural, =0 {} other { ({examples})}} may matter, and was not understood. What is it?',
    zh: '“{header}”列{count, plural, =0 {} other {（{examples}）}}可能很重要，但未能识别。它是什么？',
    pl: 'Kolumna „{header}”{count, plural, =0 {} other { ({examples})}} może być ważna, a nie udało się jej rozpoznać. Co zawiera?',
  },
  readAs: { en: 'Read it as “{column}”', zh: '按“{column}”读取', pl: 'Odczytaj jako „{column}”' },
  skipColumn: { en: 'Leave it out', zh: '不导入此列', pl: 'Pomiń ją' },
});
