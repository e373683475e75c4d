import { Module } from '@nestjs/common';
import { BookRoom } from './bookings/book-room.tool.js';
import { BookingList } from './bookings/booking-list.js';
import { Bookings } from './bookings/bookings.js';
import { Restorations } from './bookings/restorations.js';
import { RestoreBookings } from './bookings/restore-bookings.tool.js';
import { CancelBooking } from './bookings/cancel-booking.tool.js';
import { GetBooking } from './bookings/get-booking.tool.js';
import { ListBookings } from './bookings/list-bookings.tool.js';
import { Notices } from './bookings/notices.js';
import { Placement } from './bookings/placement.js';
import { CalendarFiles } from './calendar/calendar-files.js';
import { FeedTools } from './calendar/feed.tools.js';
import { Details } from './changes/details.js';
import { MoveBooking } from './changes/move-booking.tool.js';
import { ReleaseBookings } from './changes/release-bookings.tool.js';
import { Rescheduling } from './changes/rescheduling.js';
import { CloseRoom } from './closures/close-room.tool.js';
import { ClosureTools } from './closures/closure.tools.js';
import { Evictions } from './closures/evictions.js';
import { DemoFacilities } from './demo/demo-facilities.js';
import { Documents } from './documents/documents.js';
import { RestoredFeeds } from './calendar/restored-feeds.js';
import { FindRooms } from './rooms/find-rooms.tool.js';
import { RoomSearch } from './rooms/room-search.js';
import { RepeatBooking } from './series/repeat-booking.tool.js';
import { StopRepeating } from './series/stop-repeating.tool.js';
import { RoomImporter } from './setup/import/rooms.importer.js';
import { ListRooms } from './setup/list-rooms.tool.js';
import { RoomRecords } from './setup/room-records.js';
import { RoomTools } from './setup/room.tools.js';
import { LeaveOffers } from './staff/leave-offers.js';
import { Leavers } from './staff/leavers.js';
import { OfficeZones } from './staff/office-zones.js';
import { Returners } from './staff/returners.js';
import { Timeline } from './usage/timeline.tool.js';
import { Utilisation } from './usage/utilisation.tool.js';
import { FacilitiesHoldings } from './staff/facilities-holdings.js';

const SERVICES = [
  RoomSearch,
  RoomRecords,
  Bookings,
  BookingList,
  Placement,
  Rescheduling,
  Details,
  Evictions,
  Restorations,
  Notices,
];
const STAFF_TOOLS = [
  FindRooms,
  BookRoom,
  ListBookings,
  GetBooking,
  MoveBooking,
  RepeatBooking,
  StopRepeating,
  CancelBooking,
  RestoreBookings,
  ReleaseBookings,
  FeedTools,
];
const TEAM_TOOLS = [ListRooms, RoomTools, CloseRoom, ClosureTools, Timeline, Utilisation];

@Module({
  providers: [
    FacilitiesHoldings,
    RestoredFeeds,
    ...SERVICES,
    ...STAFF_TOOLS,
    ...TEAM_TOOLS,
    CalendarFiles,
    Documents,
    RoomImporter,
    LeaveOffers,
    Leavers,
    OfficeZones,
    Returners,
    DemoFacilities,
  ],
})
export class FacilitiesModule {}
