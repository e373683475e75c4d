import { isUuid } from '@atrium/database';
import { staffedOffices } from '@atrium/directory';
import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isTimeZone } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import type { Office } from '../generated/prisma/client.js';
import { isEquipmentCalled, KNOWN_EQUIPMENT } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { WEEK } from '../rooms/opening-hours.js';
import { isOfficeCalled, type Room, roomsCalled } from '../rooms/room.js';
import { messages } from './messages.js';
import type { RoomDetails } from './room-fields.js';
import { refuse } from './refusals.js';

const MIDNIGHT = '00:00';

function requireName(name: string): void {
  if (/[\p{L}\p{N}]/u.test(name)) return;
  throw refuse.invalidName({ name });
}

/** The details as they are stored. It refuses those that make no sense. */
export function roomColumns(
  details: RoomDetails,
): Omit<Room, 'id' | 'office' | 'officeCode' | 'removedAt' | 'version'> {
  const { name, seats, aliases = [], equipment = [], otherEquipment = [], openDays = WEEK } = details;
  for (const each of [name, ...aliases]) requireName(each);
  const limit = (time = MIDNIGHT): string | null => (time === MIDNIGHT ? null : time);
  const [opensAt, closesAt] = [limit(details.opensAt), limit(details.closesAt)];
  if (opensAt && closesAt && closesAt <= opensAt) {
    throw refuse.endBeforeStart();
  }
  const kinds = [...equipment, ...otherEquipment].map(
    (given) => KNOWN_EQUIPMENT.find(({ value }) => isEquipmentCalled(value, given))?.value ?? given,
  );
  return {
    name,
    seats,
    aliases: [...new Set(aliases)],
    equipment: [...new Set(kinds)],
    opensAt,
    closesAt,
    openDays: WEEK.filter((day) => openDays.includes(day)),
    longestHours: details.longestHours ?? null,
    furthestDays: details.furthestDays ?? null,
  };
}

export async function getRoom(db: Db, id: string): Promise<Room> {
  const room =
    isUuid(id) && (await db.room.findFirst({ where: { id, removedAt: null }, include: { office: true } }));
  if (room) return room;
  throw refuse.unknownRoom();
}

/** It is stored, but has no rooms, and no people through whom HR would give its zone. */
async function isUnused(db: Db, office: Office): Promise<boolean> {
  const staffed = await staffedOffices(db);
  if (staffed.some(({ code, name }) => code === office.code || isOfficeCalled(office, name))) return false;
  return (await db.room.count({ where: { officeCode: office.code, removedAt: null } })) === 0;
}

/** The rules for storing rooms and their offices. Call it with the schedule locked. */
@Injectable()
export class RoomRecords {
  /** Adds a room, or replaces the details of the one with that id. A removed room comes back under its name. */
  async save(db: Db, office: Office, details: RoomDetails, id?: string): Promise<Room> {
    const data = roomColumns(details);
    const others = await db.room.findMany({
      where: { officeCode: office.code, id: { not: id } },
      include: { office: true },
    });
    const name = [data.name, ...data.aliases].find((each) =>
      roomsCalled(others, each).some((room) => !room.removedAt),
    );
    if (name) {
      throw refuse.roomExists({ office: office.name, name });
    }
    const removed = others.find((room) => room.name === data.name);
    if (removed && id) {
      throw refuse.nameOfRemoved({ name: data.name });
    }
    const existing = id ?? removed?.id;
    const saved = existing
      ? await db.room.update({
          where: { id: existing },
          data: { ...data, removedAt: null, version: { increment: 1 } },
        })
      : await db.room.create({ data: { ...data, officeCode: office.code } });
    return { ...saved, office };
  }

  /** An office that has rooms or people. Any other is new, and needs its zone. */
  async office(db: Db, name: string, timeZone?: string): Promise<Office> {
    requireName(name);
    if (timeZone && !isTimeZone(timeZone)) {
      throw refuse.unknownTimeZone({ name: timeZone });
    }
    const office = await this.knownOffice(db, name, timeZone);
    if (timeZone && timeZone.toLowerCase() !== office.timeZone.toLowerCase()) {
      // A mistyped zone is corrected by removing the office's rooms and adding them again.
      if (await isUnused(db, office))
        return db.office.update({ where: { code: office.code }, data: { timeZone } });
      const reason = messages.otherZone({ office: office.name, zone: office.timeZone });
      throw new Refusal({ code: 'other_time_zone', reason, nextStep: messages.leaveZoneOut() });
    }
    await db.office.createMany({ data: office, skipDuplicates: true });
    return office;
  }

  private async knownOffice(db: Db, given: string, zone?: string): Promise<Office> {
    const stored = await db.office.findMany();
    const found = stored.find((office) => isOfficeCalled(office, given));
    if (found) return found;

    const staffed = (await staffedOffices(db)).map(({ code, name, timeZone }) => ({
      code,
      name,
      timeZone,
      aliases: [],
    }));
    const known = staffed.find((office) => isOfficeCalled(office, given));
    if (known)
      return (
        stored.find((office) => office.code === known.code || isOfficeCalled(office, known.name)) ?? known
      );
    if (zone)
      return { code: given.toLowerCase().replaceAll(/\s+/g, '-'), name: given, timeZone: zone, aliases: [] };

    const names = [...new Set([...stored, ...staffed].map(({ name }) => name))];
    const choose = roomMessages.chooseFrom({ names: format.list(names) });
    throw new Refusal({
      code: 'unknown_office',
      status: 404,
      reason: messages.unknownOffice({ name: given }),
      nextStep:
        names.length > 0
          ? messages.chooseOrGiveZone({ choose, giveZone: messages.giveZone() })
          : messages.giveZone(),
    });
  }
}
