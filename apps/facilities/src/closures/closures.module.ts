import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { RoomsModule } from '../rooms/rooms.module.js';
import { closeRoom } from './close-room.tool.js';
import { Evictions } from './evictions.js';
import { listClosures } from './list-closures.tool.js';
import { listLostRooms } from './list-lost-rooms.tool.js';
import { reopenRoom } from './reopen-room.tool.js';

@Module({
  imports: [RoomsModule, BookingsModule],
  providers: [Evictions, closeRoom, listClosures, listLostRooms, reopenRoom],
  exports: [Evictions],
})
export class ClosuresModule {}
