import { createHash, createPublicKey, type KeyObject } from 'node:crypto';
import { type Caller, callerSchema } from '@atrium/contracts';
import {
  createRemoteJWKSet,
  errors,
  type JSONWebKeySet,
  type JWK,
  jwtVerify,
  type JWTVerifyGetKey,
  SignJWT,
} from 'jose';
import { LRUCache } from 'lru-cache';

export const JWKS_PATH = '/.well-known/jwks.json';
const ALGORITHM = 'EdDSA';
const LIFETIME_SECONDS = 60;
const CACHED_TOKENS = 10_000;

export function bearerToken(header: string | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(header ?? '')?.[1];
}

function publicJwk(signingKey: KeyObject): JWK & { kid: string } {
  const { kty, crv, x = '' } = createPublicKey(signingKey).export({ format: 'jwk' });
  const kid = createHash('sha256').update(x).digest('base64url').slice(0, 16);
  return { kty, crv, x, kid, alg: ALGORITHM, use: 'sig' };
}

/** Mints the short-lived tokens with which the host calls a server as a person. */
export class TokenIssuer {
  readonly publishedKeys: JSONWebKeySet;
  private readonly keyId: string;
  private readonly minted = new LRUCache<string, Promise<string>>({
    max: CACHED_TOKENS,
    ttl: (LIFETIME_SECONDS * 1000) / 2,
  });

  constructor(
    private readonly issuer: string,
    private readonly signingKey: KeyObject,
    /** Published too, so that servers accept what another replica signs during a rotation. */
    ...otherKeys: KeyObject[]
  ) {
    this.keyId = publicJwk(signingKey).kid;
    this.publishedKeys = { keys: [signingKey, ...otherKeys].map(publicJwk) };
  }

  tokenFor(caller: Caller, audience: string): Promise<string> {
    const key = JSON.stringify([audience, caller]);
    const token = this.minted.get(key) ?? this.mint(caller, audience);
    this.minted.set(key, token, { noUpdateTTL: true });
    return token;
  }

  mint(
    { subject, ...claims }: Caller,
    audience: string,
    seconds: number = LIFETIME_SECONDS,
  ): Promise<string> {
    return new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, kid: this.keyId })
      .setIssuer(this.issuer)
      .setAudience(audience)
      .setSubject(subject)
      .setIssuedAt()
      .setExpirationTime(Math.floor(Date.now() / 1000) + seconds)
      .sign(this.signingKey);
  }
}

/** Checks tokens against the host's published keys. */
export class TokenVerifier {
  private readonly keys: JWTVerifyGetKey;
  // Checking a signature costs more than a simple tool does.
  private readonly verified = new LRUCache<string, { caller: Caller; expiresAtMs: number }>({
    max: CACHED_TOKENS,
  });

  constructor(
    hostUrl: string,
    private readonly expected: { issuer: string; audience: string },
  ) {
    this.keys = createRemoteJWKSet(new URL(hostUrl + JWKS_PATH), {
      cooldownDuration: 1000,
      // So that a retired key stops counting within a minute.
      cacheMaxAge: LIFETIME_SECONDS * 1000,
    });
  }

  /** Undefined for a bad token. Throws if the keys cannot be fetched, which is not the caller's fault. */
  async verify(token: string): Promise<Caller | undefined> {
    const known = this.verified.get(token);
    if (known) return Date.now() < known.expiresAtMs ? known.caller : undefined;
    try {
      const { payload } = await jwtVerify(token, this.keys, {
        ...this.expected,
        algorithms: [ALGORITHM],
        requiredClaims: ['exp', 'sub'],
      });
      const caller = callerSchema.safeParse({ ...payload, subject: payload.sub }).data;
      if (caller) this.verified.set(token, { caller, expiresAtMs: (payload.exp ?? 0) * 1000 });
      return caller;
    } catch (error) {
      if (error instanceof errors.JOSEError && !KEY_FETCH_FAILURES.has(error.code)) return undefined;
      throw error;
    }
  }
}

const KEY_FETCH_FAILURES = new Set([errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code]);
