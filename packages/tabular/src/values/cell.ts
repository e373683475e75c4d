/** Only a workbook has numbers. It gives its dates and times as ISO text. */
export type Cell = string | number;
