import { DEMO_OFFICES, stableId } from '@atrium/demo-company';
import type { Office, Room } from '../generated/prisma/client.js';

const { warsaw, shanghai, newYork } = DEMO_OFFICES;

function office({ code, name, timeZone }: Omit<Office, 'aliases'>, aliases: string[]): Office {
  return { code, name, timeZone, aliases };
}

function room(
  { code }: { code: string },
  name: string,
  seats: number,
  equipment: string[],
  aliases: string[] = [],
): Room {
  return { id: stableId(`room/${code}/${name}`), officeCode: code, name, seats, equipment, aliases };
}

export const OFFICES = [
  office(warsaw, ['Warszawa', 'Warszawie', '华沙']),
  office(shanghai, ['Szanghaj', 'Szanghaju', '上海']),
  office(newYork, ['NYC', 'Nowy Jork', 'Nowym Jorku', '纽约']),
];

export const ROOMS = [
  room(warsaw, 'Birch', 4, ['whiteboard']),
  room(warsaw, 'Atlas', 8, ['video', 'screen', 'whiteboard']),
  room(warsaw, 'Cedar', 10, ['screen', 'speakerphone']),
  room(warsaw, 'Tatra', 14, ['video', 'projector', 'whiteboard']),
  room(warsaw, 'Vistula', 30, ['video', 'projector', 'speakerphone']),
  room(shanghai, 'Bamboo', 4, ['whiteboard'], ['翠竹']),
  room(shanghai, 'Lotus', 8, ['video', 'screen', 'whiteboard'], ['荷花']),
  room(shanghai, 'Magnolia', 12, ['screen', 'speakerphone'], ['玉兰']),
  room(shanghai, 'Yangtze', 24, ['video', 'projector', 'whiteboard'], ['长江']),
  room(newYork, 'Juniper', 4, ['screen']),
  room(newYork, 'Maple', 8, ['video', 'screen', 'whiteboard']),
  room(newYork, 'Catskill', 12, ['whiteboard', 'speakerphone']),
  room(newYork, 'Hudson', 20, ['video', 'projector', 'whiteboard']),
];

/** Free after the start, so that a visitor's first request succeeds in every office. */
export const KEPT_FREE = new Set(['Atlas', 'Birch', 'Lotus', 'Maple']);
