import { Directory } from '@atrium/directory';
import { Refusal, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import type { Office } from '../generated/prisma/client.js';
import { equipmentLabels, equipmentList, isEquipmentCalled } from './equipment.js';
import { refuse } from './refusals.js';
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
    if (rooms.length === 0) throw refuse.noRooms();
    const equipment = (request.equipment ?? []).map((name) => equipmentCalled(rooms, name));
    const needs = { people: request.people, equipment };
    const asked = request.office ? officeCalled(rooms, request.office) : undefined;
    const preferred = asked ?? home ?? matchOffice(rooms, (await this.directory.caller(context)).office);
    const named = request.room ? roomCalled(rooms, request.room, preferred.code, asked) : undefined;

    const local = rooms.filter(({ officeCode }) => officeCode === (named?.officeCode ?? preferred.code));
    const largest = local.at(-1);
    if (!largest) throw refuse.noRoomsInOffice({ office: preferred.name });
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

/** Rooms may have been added before HR gave their office a code, so the name counts too. */
function matchOffice(rooms: readonly Room[], known: OfficeName): OfficeName {
  const room =
    rooms.find(({ officeCode }) => officeCode === known.code) ??
    rooms.find(({ office }) => isOfficeCalled(office, known.name));
  return room?.office ?? known;
}

const listOf = (names: Text[]): Message => format.list([...new Set(names)]);

function officeCalled(rooms: readonly Room[], name: string): Office {
  const offices = rooms.map(({ office }) => office);
  const found = offices.find((office) => isOfficeCalled(office, name));
  if (found) return found;
  throw refuse.unknownOffice({ name, names: listOf(offices.map((office) => office.name)) });
}

function equipmentCalled(rooms: readonly Room[], name: string): string {
  const all = [...new Set(rooms.flatMap(({ equipment }) => equipment))];
  const found = all.find((value) => isEquipmentCalled(value, name));
  if (found) return found;
  if (all.length === 0) throw refuse.noEquipment({ name });
  throw refuse.unknownEquipment({ name, names: listOf(equipmentLabels(all)) });
}

/** Offices may share a room name: the preferred office wins, and a `required` one is the only one searched. */
function roomCalled(rooms: readonly Room[], name: string, preferredOffice: string, required?: Office): Room {
  const local = rooms.filter(({ officeCode }) => officeCode === preferredOffice);
  const matches = roomsCalled(required ? local : rooms, name);
  const found = matches.length === 1 ? matches[0] : matches.find((room) => local.includes(room));
  if (found) return found;
  if (matches.length > 0)
    throw refuse.ambiguousRoom({ name, names: listOf(matches.map(({ office }) => office.name)) });
  const names = listOf((local.length > 0 ? local : rooms).map((room) => room.name));
  throw required
    ? refuse.roomNotInOffice({ name, names, office: required.name })
    : refuse.unknownRoom({ name, names });
}

function nothingSuits({ seats, office }: Room, { people = 1, equipment }: Needs): Refusal {
  return people > seats
    ? refuse.noneBigEnough({ office: office.name, people, seats })
    : refuse.noneEquipped({ office: office.name, equipment: equipmentList(equipment) });
}
