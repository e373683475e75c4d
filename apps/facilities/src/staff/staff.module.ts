import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { LeaveOffers } from './leave-offers.js';
import { Leavers } from './leavers.js';
import { OfficeZones } from './office-zones.js';
import { Returners } from './returners.js';

@Module({ imports: [BookingsModule], providers: [LeaveOffers, Leavers, OfficeZones, Returners] })
export class StaffModule {}
