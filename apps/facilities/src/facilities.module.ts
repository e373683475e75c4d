import { Module } from '@nestjs/common';
import { bookRoom } from './bookings/book-room.tool.js';
import { BookingList } from './bookings/booking-list.js';
import { Bookings } from './bookings/bookings.js';
import { cancelBooking } from './bookings/cancel-booking.tool.js';
import { getBooking } from './bookings/get-booking.tool.js';
import { listAllBookings, listBookings } from './bookings/list-bookings.tool.js';
import { Notices } from './bookings/notices.js';
import { Placement } from './bookings/placement.js';
import { Restorations } from './bookings/restorations.js';
import { restoreBookings } from './bookings/restore-bookings.tool.js';
import { CalendarFiles } from './calendar/calendar-files.js';
import { createFeed, getFeed, revokeFeed } from './calendar/feed.tools.js';
import { RestoredFeeds } from './calendar/restored-feeds.js';
import { Details } from './changes/details.js';
import { moveBooking } from './changes/move-booking.tool.js';
import { releaseBookings } from './changes/release-bookings.tool.js';
import { Rescheduling } from './changes/rescheduling.js';
import { closeRoom } from './closures/close-room.tool.js';
import { listClosures, reopenRoom } from './closures/closure.tools.js';
import { Evictions } from './closures/evictions.js';
import { DemoFacilities } from './demo/demo-facilities.js';
import { Documents } from './documents/documents.js';
import { findRooms } from './rooms/find-rooms.tool.js';
import { RoomSearch } from './rooms/room-search.js';
import { repeatBooking } from './series/repeat-booking.tool.js';
import { stopRepeating } from './series/stop-repeating.tool.js';
import { RoomImporter } from './setup/import/rooms.importer.js';
import { listRooms } from './setup/list-rooms.tool.js';
import { RoomRecords } from './setup/room-records.js';
import { addRoom, editRoom, removeRoom } from './setup/room.tools.js';
import { FacilitiesHoldings } from './staff/facilities-holdings.js';
import { LeaveOffers } from './staff/leave-offers.js';
import { Leavers } from './staff/leavers.js';
import { OfficeZones } from './staff/office-zones.js';
import { Returners } from './staff/returners.js';
import { getTimeline } from './usage/timeline.tool.js';
import { Utilisation } from './usage/utilisation.tool.js';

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
  findRooms,
  bookRoom,
  listBookings,
  listAllBookings,
  getBooking,
  moveBooking,
  repeatBooking,
  stopRepeating,
  cancelBooking,
  restoreBookings,
  releaseBookings,
  getFeed,
  createFeed,
  revokeFeed,
];
const TEAM_TOOLS = [
  listRooms,
  addRoom,
  editRoom,
  removeRoom,
  closeRoom,
  listClosures,
  reopenRoom,
  getTimeline,
  Utilisation,
];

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
