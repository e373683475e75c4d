/** A long list of names, written on one line. */
export const words = (text: string): string[] => text.split('|');
