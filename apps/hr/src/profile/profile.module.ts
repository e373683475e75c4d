import { Module } from '@nestjs/common';
import { PeopleModule } from '../people/people.module.js';
import { changeProfile } from './change-profile.tool.js';
import { DetailsUpkeep } from './details-upkeep.js';
import { getOwnProfile, getProfile } from './get-profile.tool.js';
import { changePrivateDetails, getPrivateDetails, savePrivateDetails } from './private-details.tools.js';

@Module({
  imports: [PeopleModule],
  providers: [
    DetailsUpkeep,
    changePrivateDetails,
    changeProfile,
    getOwnProfile,
    getPrivateDetails,
    getProfile,
    savePrivateDetails,
  ],
})
export class ProfileModule {}
