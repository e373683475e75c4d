import { isDeepStrictEqual } from 'node:util';
import { LOCALES } from '@atrium/contracts';
import { staffedOffices } from '@atrium/directory';
import {
  type Change,
  defineImport,
  describeUpdate,
  type Difference,
  type ExportOf,
  field,
  Importer,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { column, fold, type Moment } from '@atrium/tabular';
import { z } from 'zod';
import { Restorations } from '../../bookings/restorations.js';
import type { Context } from '../../db.js';
import { lockSchedule } from '../../locks.js';
import { equipmentList, isEquipmentCalled, KNOWN_EQUIPMENT } from '../../rooms/equipment.js';
import { messages as rooms } from '../../rooms/messages.js';
import { WEEK } from '../../rooms/opening-hours.js';
import { weekday } from '../../rooms/room-rules.js';
import { allRooms, type Room, roomsCalled } from '../../rooms/room.js';
import { messages as setup } from '../messages.js';
import { type RoomDetails, roomDetails } from '../room-fields.js';
import { findOrAddOffice, roomColumns, saveRoom } from '../room-store.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const roomFile = defineImport({
  kind: 'rooms',
  title: setup.rooms(),
  description: messages.files(),
  permission: ['facilities'],
  pages: ['facilities_list_rooms'],
  limits: { rows: 20_000 },
  options: z.object({ office: field.text(rooms.office(), 'Where the file names none').optional() }),
  columns: {
    name: column.text(rooms.room(), {
      required: true,
      names: [
        'Room name',
        'Meeting room',
        'Name',
        '会议室名称',
        '名称',
        '房间',
        'Nazwa sali',
        'Nazwa',
        'Pokój',
      ],
    }),
    office: column.text(rooms.office(), {
      names: ['Site', 'Location', '办公地点', '办公室', '地点', 'Lokalizacja', 'Oddział'],
    }),
    seats: column.integer(rooms.seats(), {
      names: [
        'Capacity',
        'People',
        'Size',
        '容纳人数',
        '可容纳人数',
        '座位',
        '座位数',
        '人数',
        '容量',
        'Liczba miejsc',
        'Miejsca',
        'Pojemność',
        'Liczba osób',
      ],
    }),
    equipment: column.longText(rooms.equipment(), {
      names: ['Features', 'Amenities', 'Facilities', '设施', 'Sprzęt'],
    }),
    feature: column.flag(messages.feature(), {
      many: true,
      matches: (header) => KNOWN_EQUIPMENT.some(({ value }) => isEquipmentCalled(value, header)),
    }),
    aliases: column.longText(setup.aliases(), { names: ['Alias', '别名'] }),
    opensAt: column.moments(setup.opensAt(), { names: ['Opens', 'Open from'] }),
    closesAt: column.moments(setup.closesAt(), { names: ['Closes', 'Open until'] }),
    openDays: column.text(setup.openDays(), { names: ['Open days', 'Days'] }),
    longestHours: column.integer(setup.longestHours()),
    furthestDays: column.integer(setup.furthestDays()),
    timeZone: column.code(messages.timeZone()),
  },
});

type Row = RowOf<typeof roomFile>;

/** Semicolons separate where there are any, so that an item may hold a comma. */
function listIn(text: string | undefined): string[] | undefined {
  return text
    ?.split(text.includes(';') ? ';' : /[,|，、；]| [/+] /)
    .map((item) => item.trim())
    .filter(Boolean);
}
const asList = (items: string[]): string =>
  items.length === 1 && /[,|，、；/+]/.test(items.join('')) ? `${items.join('')};` : items.join('; ');

function timeIn([moment]: Moment[] = []): string | undefined {
  return moment?.seconds === undefined
    ? moment?.date
    : new Date(moment.seconds * 1000).toISOString().slice(11, 16);
}

/** Such as `Mon-Fri`, `1, 3, 5` or `周一至周五`. A day that is not known becomes 0, which no room accepts. */
function daysIn(text: string | undefined): number[] | undefined {
  const dayOf = (given = ''): number => {
    const isIt = (name: string): boolean =>
      fold(given).length > 1 && (fold(name).startsWith(fold(given)) || fold(given).startsWith(fold(name)));
    return WEEK.find((day) => given.trim() === String(day) || LOCALES.map(weekday(day)).some(isIt)) ?? 0;
  };
  return listIn(text)?.flatMap((part) => {
    const [from = 0, to = from] = part.split(/[-–至到]/).map(dayOf);
    return from && from <= to ? WEEK.filter((day) => day >= from && day <= to) : [0];
  });
}

function detailsOf({ values }: Row, old: Room | undefined): RoomDetails {
  const listed = listIn(values.equipment) ?? old?.equipment ?? [];
  const unflagged = listed.filter(
    (item) => !values.feature.some(({ header, value }) => !value && isEquipmentCalled(item, header)),
  );
  const { data, error } = roomDetails.safeParse({
    name: old?.name ?? values.name,
    seats: values.seats ?? old?.seats,
    equipment: [...unflagged, ...values.feature.filter(({ value }) => value).map(({ header }) => header)],
    aliases: listIn(values.aliases) ?? old?.aliases,
    opensAt: timeIn(values.opensAt) ?? old?.opensAt ?? undefined,
    closesAt: timeIn(values.closesAt) ?? old?.closesAt ?? undefined,
    openDays: daysIn(values.openDays) ?? old?.openDays,
    longestHours: values.longestHours ?? old?.longestHours ?? undefined,
    furthestDays: values.furthestDays ?? old?.furthestDays ?? undefined,
  });
  if (data) return data;
  throw refuse.badValue({ column: roomFile.columns[error.issues[0]?.path[0] as keyof Row['values']].label });
}

function isSame(old: Room, details: RoomDetails): boolean {
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.map(String).toSorted() : value);
  return Object.entries(roomColumns(details)).every(([part, value]) =>
    isDeepStrictEqual(sorted(value), sorted(old[part as keyof Room])),
  );
}

function differences(old: Room, details: RoomDetails): Difference[] {
  const shown = (room: ReturnType<typeof roomColumns>): [keyof Row['values'], Difference['before']][] => [
    ['seats', String(room.seats)],
    ['equipment', equipmentList(room.equipment.toSorted())],
    ['aliases', format.list(room.aliases.toSorted())],
    ['opensAt', room.opensAt],
    ['closesAt', room.closesAt],
    ['openDays', format.list(room.openDays.toSorted((a, b) => a - b).map((day) => weekday(day)))],
    ['longestHours', room.longestHours?.toString()],
    ['furthestDays', room.furthestDays?.toString()],
  ];
  const after = new Map(shown(roomColumns(details)));
  return shown(old).map(([key, before]) => ({
    what: roomFile.columns[key].label,
    before,
    after: after.get(key),
  }));
}

@Importer(roomFile)
export class RoomImporter {
  constructor(private readonly restorations: Restorations) {}

  async import(run: RunOf<typeof roomFile>, context: Context): Promise<void> {
    const { db } = context;
    const rows = await run.all();
    await lockSchedule(db);
    const stored = Map.groupBy(await allRooms(db), ({ officeCode }) => officeCode);
    const [only, another] = new Set([
      ...stored.keys(),
      ...(await staffedOffices(db)).map(({ code }) => code),
    ]);
    const removed = await db.room.findMany({ where: { removedAt: { not: null } }, select: { id: true } });
    const lines = new Map<string, number>();

    const save = async (row: Row, changed: Difference[]): Promise<Change> => {
      const { name, timeZone } = row.values;
      const given = row.values.office ?? run.options.office ?? (another ? undefined : only);
      if (given === undefined) throw refuse.noOffice();
      const office = await findOrAddOffice(db, given, timeZone);
      const [old] = roomsCalled(stored.get(office.code) ?? [], name);
      const key = old?.id ?? `${office.code} ${fold(name)}`;
      const line = lines.get(key);
      if (line) throw refuse.repeated({ line });
      const details = detailsOf(row, old);
      const change = !old ? 'added' : isSame(old, details) ? 'unchanged' : 'updated';
      if (change !== 'unchanged') await saveRoom(db, office, details, old?.id);
      if (old) changed.push(...differences(old, details));
      lines.set(key, row.line);
      return change;
    };
    for (const row of rows) {
      const changed: Difference[] = [];
      await run.save(row, describeUpdate(row.values.name, changed), () => save(row, changed));
    }
    const present = await db.room.findMany({
      where: { id: { in: removed.map(({ id }) => id) }, removedAt: null },
    });
    const returned = present.map(({ id }) => id);
    await this.restorations.refill(context, returned);
  }

  async export(_options: unknown, { db, caller }: Context): Promise<ExportOf<typeof roomFile>> {
    const all = await db.room.findMany({
      where: { removedAt: null },
      include: { office: true },
      orderBy: [{ officeCode: 'asc' }, { name: 'asc' }],
    });
    const rows = all.map(({ office, equipment, aliases, openDays, ...room }) => ({
      ...room,
      office: office.name,
      timeZone: office.timeZone,
      equipment: asList(equipment),
      aliases: asList(aliases),
      openDays: asList(openDays.map((day) => weekday(day)(caller.locale))),
    }));
    return {
      columns: [
        'name',
        'office',
        'timeZone',
        'seats',
        'equipment',
        'aliases',
        'opensAt',
        'closesAt',
        'openDays',
        'longestHours',
        'furthestDays',
      ],
      batches: [rows],
    };
  }
}
