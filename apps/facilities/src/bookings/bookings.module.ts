import { Module } from '@nestjs/common';
import { RoomsModule } from '../rooms/rooms.module.js';
import { bookRoom } from './book-room.tool.js';
import { BookingList } from './booking-list.js';
import { Bookings } from './bookings.js';
import { cancelBooking } from './cancel-booking.tool.js';
import { getBooking } from './get-booking.tool.js';
import { listAllBookings, listBookings } from './list-bookings.tools.js';
import { Notices } from './notices.js';
import { Placement } from './placement.js';
import { Restorations } from './restorations.js';
import { restoreBookings } from './restore-bookings.tool.js';

@Module({
  imports: [RoomsModule],
  providers: [
    Bookings,
    BookingList,
    Notices,
    Placement,
    Restorations,
    bookRoom,
    listBookings,
    listAllBookings,
    getBooking,
    cancelBooking,
    restoreBookings,
  ],
  exports: [Bookings, Notices, Placement, Restorations],
})
export class BookingsModule {}
