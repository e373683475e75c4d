import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { RoomsModule } from '../rooms/rooms.module.js';
import { getTimeline } from './timeline.tool.js';
import { getUtilisation } from './utilisation.tool.js';

@Module({ imports: [RoomsModule, BookingsModule], providers: [getTimeline, getUtilisation] })
export class UsageModule {}
