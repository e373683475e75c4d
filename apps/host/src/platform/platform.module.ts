import { ChatSettings, provideSettings } from '@atrium/service';
import { Module } from '@nestjs/common';
import { SecretBox } from './secrets/secret-box.js';
import { SecretStore } from './secrets/secret-store.js';

/** What any other module may need: sealed secrets, and the settings of chat. */
@Module({
  providers: [provideSettings(ChatSettings), SecretBox, SecretStore],
  exports: [ChatSettings, SecretBox, SecretStore],
})
export class PlatformModule {}
