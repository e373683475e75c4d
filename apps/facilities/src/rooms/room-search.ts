import { Directory } from '@atrium/directory';
import { Refusal, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import type { Office } from '../generated/prisma/client.js';
import { equipmentLabels, isEquipmentCalled } from './equipment.js';
import { messages } from './messages.js';
import { allRooms, isOfficeCalled, type Needs, type Room, roomsCalled, suits } from './room.js';

export interface RoomRequest {
  room?: string;
  office?: string;
  people?: number;
  equipment?: string[];
}

export interface Shortlist {
  office: Office;
  needs: Needs;
  /** The room that was asked for by name, whether or not it suits. */
  named?: Room;
  /** The office's rooms that meet the needs, best fit first. */
  suitable: Room[];
}

export interface Site {
  office: Office;
  rooms: Room[];
}

type OfficeName = Pick<Office, 'code' | 'name'>;

/** Turns the names in a request into rooms, or refuses with the names that there are. */
@Injectable()
export class RoomSearch {
  constructor(private readonly directory: Directory) {}

  /** `home` is the office that is searched first; by default the caller's. */
  async shortlist(context: Context, request: RoomRequest, home?: Office): Promise<Shortlist> {
    const rooms = await allRooms(context.db);
    if (rooms.length === 0) throw noRooms(messages.noRooms());
    const equipment = (request.equipment ?? []).map((name) => equipmentCalled(rooms, name));
    const needs = { people: request.people, equipment };
    const asked = request.office ? officeCalled(rooms, request.office) : undefined;
    const preferred = asked ?? home ?? matchOffice(rooms, (await this.directory.caller(context)).office);
    const named = request.room ? roomCalled(rooms, request.room, preferred.code, asked) : undefined;

    const local = rooms.filter(({ officeCode }) => officeCode === (named?.officeCode ?? preferred.code));
    const largest = local.at(-1);
    if (!largest) throw noRooms(messages.noRoomsInOffice({ office: preferred.name }));
    const suitable = local.filter((room) => suits(room, needs));
    if (suitable.length === 0) throw nothingSuits(largest, needs);
    return { office: largest.office, needs, named, suitable };
  }

  /** For the facilities team, who may have no office of their own. Undefined while there are no rooms. */
  async site({ db, caller }: Context, name?: string): Promise<Site | undefined> {
    const rooms = await allRooms(db);
    const [first] = rooms;
    if (!first) return undefined;
    const person = caller.employeeId ? await this.directory.get(db, caller.employeeId) : undefined;
    const own = person && matchOffice(rooms, person.office).code;
    const office = name
      ? officeCalled(rooms, name)
      : (rooms.find(({ officeCode }) => officeCode === own) ?? first).office;
    return { office, rooms: rooms.filter(({ officeCode }) => officeCode === office.code) };
  }
}

function noRooms(reason: Message): Refusal {
  return new Refusal({ code: 'no_rooms', reason, nextStep: messages.askFacilities() });
}

/** Rooms may have been added before HR gave their office a code, so the name counts too. */
function matchOffice(rooms: readonly Room[], known: OfficeName): OfficeName {
  const room =
    rooms.find(({ officeCode }) => officeCode === known.code) ??
    rooms.find(({ office }) => isOfficeCalled(office, known.name));
  return room?.office ?? known;
}

function chooseFrom(names: Text[]): Message {
  return messages.chooseFrom({ names: format.list([...new Set(names)]) });
}

function officeCalled(rooms: readonly Room[], name: string): Office {
  const offices = rooms.map(({ office }) => office);
  const found = offices.find((office) => isOfficeCalled(office, name));
  if (found) return found;
  throw new Refusal({
    code: 'unknown_office',
    status: 404,
    reason: messages.unknownOffice({ name }),
    nextStep: chooseFrom(offices.map((office) => office.name)),
  });
}

function equipmentCalled(rooms: readonly Room[], name: string): string {
  const all = [...new Set(rooms.flatMap(({ equipment }) => equipment))];
  const found = all.find((value) => isEquipmentCalled(value, name));
  if (found) return found;
  throw new Refusal({
    code: 'unknown_equipment',
    reason: messages.unknownEquipment({ name }),
    nextStep: all.length > 0 ? chooseFrom(equipmentLabels(all)) : messages.askForLess(),
  });
}

/** Offices may share a room name: the preferred office wins, and a `required` one is the only one searched. */
function roomCalled(rooms: readonly Room[], name: string, preferredOffice: string, required?: Office): Room {
  const local = rooms.filter(({ officeCode }) => officeCode === preferredOffice);
  const matches = roomsCalled(required ? local : rooms, name);
  const found = matches.length === 1 ? matches[0] : matches.find((room) => local.includes(room));
  if (found) return found;
  if (matches.length > 0) {
    const nextStep = chooseFrom(matches.map(({ office }) => office.name));
    throw new Refusal({ code: 'ambiguous_room', reason: messages.ambiguousRoom({ name }), nextStep });
  }
  throw new Refusal({
    code: 'unknown_room',
    status: 404,
    reason: required
      ? messages.roomNotInOffice({ name, office: required.name })
      : messages.unknownRoom({ name }),
    nextStep: chooseFrom((local.length > 0 ? local : rooms).map((room) => room.name)),
  });
}

function nothingSuits({ seats, office }: Room, { people = 1, equipment }: Needs): Refusal {
  const reason =
    people > seats
      ? messages.noneBigEnough({ office: office.name, people, seats })
      : messages.noneEquipped({ office: office.name, equipment: format.list(equipmentLabels(equipment)) });
  return new Refusal({ code: 'no_suitable_room', reason, nextStep: messages.askForLess() });
}
