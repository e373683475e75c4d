import { Module } from '@nestjs/common';
import { findRooms } from './find-rooms.tool.js';
import { RoomSearch } from './room-search.js';

@Module({ providers: [RoomSearch, findRooms], exports: [RoomSearch] })
export class RoomsModule {}
