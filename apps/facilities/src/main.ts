import { directoryMigrations, DirectoryModule } from '@atrium/directory';
import { runDepartment } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { BookRoom } from './bookings/book-room.tool.js';
import { CancelBooking } from './bookings/cancel-booking.tool.js';
import { Clashes } from './bookings/clashes.js';
import { ListBookings } from './bookings/list-bookings.tool.js';
import { facilitiesMigrations, prisma } from './db.js';
import { DemoFacilities } from './demo/demo-facilities.js';
import { FindRooms } from './rooms/find-rooms.tool.js';
import { RoomSearch } from './rooms/room-search.js';

@Module({
  providers: [RoomSearch, Clashes, FindRooms, BookRoom, ListBookings, CancelBooking, DemoFacilities],
})
class FacilitiesModule {}

runDepartment({
  name: 'facilities',
  modules: [DirectoryModule, FacilitiesModule],
  migrations: [directoryMigrations, facilitiesMigrations],
  prisma,
  demo: DemoFacilities,
});
