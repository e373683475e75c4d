import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { meetingsAgenda } from './agenda.tool.js';

@Module({ imports: [BookingsModule], providers: [meetingsAgenda] })
export class AgendaModule {}
