import { AppSettings, TokenIssuer } from '@atrium/service';
import { Module } from '@nestjs/common';
import { SecretBox } from '../platform/secrets/secret-box.js';
import { SecretStore } from '../platform/secrets/secret-store.js';
import { Accounts } from './accounts.js';

/** Who people are, and the keys with which the host vouches for them and seals its secrets. */
@Module({
  providers: [
    {
      provide: TokenIssuer,
      inject: [AppSettings],
      useFactory: ({ publicUrl, signingKeys }: AppSettings) => new TokenIssuer(publicUrl, ...signingKeys),
    },
    Accounts,
    SecretBox,
    SecretStore,
  ],
  exports: [Accounts, SecretBox, SecretStore, TokenIssuer],
})
export class IdentityModule {}
