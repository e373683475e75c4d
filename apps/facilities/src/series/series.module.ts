import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { repeatBooking } from './repeat-booking.tool.js';
import { stopRepeating } from './stop-repeating.tool.js';

@Module({ imports: [BookingsModule], providers: [repeatBooking, stopRepeating] })
export class SeriesModule {}
