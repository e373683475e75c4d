/** The part of a day that the charts cover, end excluded. */
export const FIRST_HOUR = 8;
export const LAST_HOUR = 18;

export const hourLabel = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export function hoursFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first }, (_, index) => first + index);
}
