import { Global, Module } from '@nestjs/common';
import { Announcer } from './announcer.js';

@Global()
@Module({ providers: [Announcer], exports: [Announcer] })
export class PeopleModule {}
