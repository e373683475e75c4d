import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { RoomsModule } from '../rooms/rooms.module.js';
import { BookingEditor } from './booking-editor.js';
import { moveBooking } from './move-booking.tool.js';
import { readBooking } from './read-booking.tool.js';
import { releaseBookings } from './release-bookings.tool.js';
import { Rescheduling } from './rescheduling.js';

@Module({
  imports: [RoomsModule, BookingsModule],
  providers: [BookingEditor, Rescheduling, moveBooking, readBooking, releaseBookings],
})
export class ChangesModule {}
