import { staffedOffices } from '@atrium/directory';
import type { ChoiceDraft } from '@atrium/mcp-kit';
import { fold } from '@atrium/tabular';
import type { Db } from './db.js';

/** HR gives an office one name, and people say it in their own language. */
const CITY_NAMES: Record<string, string[]> = {
  warsaw: ['Warszawa', 'Warszawie', 'Warszawy', '华沙'],
  shanghai: ['Szanghaj', 'Szanghaju', '上海'],
  newyork: ['NYC', 'Nowy Jork', 'Nowym Jorku', 'Nowego Jorku', '纽约'],
  london: ['Londyn', 'Londynie', '伦敦'],
  beijing: ['Pekin', 'Pekinie', '北京'],
  shenzhen: ['深圳'],
};

export type NamedChoice = ChoiceDraft & { label: string };

/** Those that anyone works in. */
export async function officeChoices(db: Db): Promise<NamedChoice[]> {
  return (await staffedOffices(db)).map(({ code, name }) => ({
    value: code,
    label: name,
    words: CITY_NAMES[fold(name)],
  }));
}

export function isCalled({ value, label, words = [] }: ChoiceDraft, name: string): boolean {
  const labels = typeof label === 'string' ? [label] : [label('en'), label('zh'), label('pl')];
  return [value, ...labels, ...words].some((each) => fold(each) === fold(name));
}
