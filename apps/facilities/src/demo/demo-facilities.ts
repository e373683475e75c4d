import { demoPeople } from '@atrium/demo-company';
import { Directory } from '@atrium/directory';
import type { DemoData } from '@atrium/service';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { demoMeetings } from './meetings.js';
import { OFFICES, ROOMS } from './rooms.js';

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
    // Thousands of rows, so they travel as one JSON parameter.
    await db.$executeRaw`
      WITH meetings AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(demoMeetings(people, start))}::json) AS meeting (
          id uuid, "roomId" uuid, "organizerId" uuid, title text, private boolean, people int,
          "createdAt" timestamptz, "startsAt" timestamptz, "endsAt" timestamptz)
      ), booked AS (
        INSERT INTO bookings (id, organizer_id, title, private, people, created_at)
        SELECT id, "organizerId", title, private, people, "createdAt" FROM meetings
      )
      INSERT INTO occurrences (id, booking_id, room_id, starts_at, ends_at)
      SELECT id, id, "roomId", "startsAt", "endsAt" FROM meetings`;
  }
}
