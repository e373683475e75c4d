import { demoPeople } from '@atrium/demo-company';
import { Directory } from '@atrium/directory';
import type { DemoData } from '@atrium/service';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { OFFICES, ROOMS } from './rooms.js';
import { demoSchedule } from './schedule.js';

@Injectable()
export class DemoFacilities implements DemoData<Db> {
  constructor(private readonly directory: Directory) {}

  async isFilled(db: Db): Promise<boolean> {
    return (await db.office.count()) > 0;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const people = demoPeople(start);
    await this.directory.store(db, people);
    await db.office.createMany({ data: OFFICES });
    await db.room.createMany({ data: ROOMS });
    const { meetings, closures } = demoSchedule(people, start);
    await db.closure.createMany({ data: closures });
    // Thousands of rows, so they travel as one JSON parameter.
    await db.$executeRaw`
      WITH meetings AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(meetings)}::json) AS meeting (
          id uuid, "bookingId" uuid, "roomId" uuid, "organizerId" uuid, "attendeeIds" uuid[], title text,
          private boolean, people int, "seriesZone" text, "createdAt" timestamptz, "startsAt" timestamptz,
          "endsAt" timestamptz, "releasedAt" timestamptz)
      ), booked AS (
        INSERT INTO bookings (id, organizer_id, attendee_ids, title, private, people, series_zone, created_at)
        SELECT DISTINCT ON ("bookingId")
          "bookingId", "organizerId", "attendeeIds", title, private, people, "seriesZone", "createdAt"
        FROM meetings
      )
      INSERT INTO occurrences (id, booking_id, room_id, starts_at, ends_at, released_at)
      SELECT id, "bookingId", "roomId", "startsAt", "endsAt", "releasedAt" FROM meetings`;
  }
}
