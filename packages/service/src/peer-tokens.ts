import { createPublicKey } from 'node:crypto';
import { decodeJwt, jwtVerify, SignJWT } from 'jose';
import { ProblemError } from './http/problem.js';
import { type AppSettings, HOST } from './settings/index.js';
import { traceHeaders } from './telemetry/observe.js';
import { bearerToken } from './tokens.js';

const ALGORITHM = 'EdDSA';
/** So that a person's token, which the host signs with the same key, is never taken for one of these. */
const TYPE = 'atrium-peer+jwt';

/** The `Authorization` header with which an app calls another as itself. It is signed with the key that signs its events. */
export async function peerAuthorization({ name, signingKeys }: AppSettings, peer: string): Promise<string> {
  const token = await new SignJWT()
    .setProtectedHeader({ alg: ALGORITHM, typ: TYPE })
    .setIssuer(name)
    .setAudience(peer)
    .setExpirationTime('1 minute')
    .sign(signingKeys[0]);
  return `Bearer ${token}`;
}

/** Answers 401 unless the header is from an app in `ATRIUM_SERVERS`, or from someone with this app's own key. Returns which app it is. */
export async function requirePeer(settings: AppSettings, authorization: string | undefined): Promise<string> {
  const token = bearerToken(authorization) ?? '';
  const expected = { algorithms: [ALGORITHM], typ: TYPE, audience: settings.name, requiredClaims: ['exp'] };
  try {
    const { iss = '' } = decodeJwt(token);
    const keys =
      iss === settings.name
        ? settings.signingKeys.map((key) => createPublicKey(key))
        : (settings.peers.find(({ name }) => name === iss)?.publicKey ?? []);
    await Promise.any(keys.map((key) => jwtVerify(token, key, expected)));
    return iss;
  } catch {
    throw new ProblemError(401, 'unauthorized', 'Only an app whose key is in ATRIUM_SERVERS may call this.', {
      headers: { 'www-authenticate': 'Bearer' },
    });
  }
}

/** Sends JSON to one of the host's `internal/` paths, as this app. */
export async function postToHost(
  settings: AppSettings,
  path: string,
  body: object,
  signal: AbortSignal,
): Promise<Response> {
  return fetch(`${settings.hostUrl}/${path}`, {
    method: 'POST',
    headers: {
      ...traceHeaders(),
      authorization: await peerAuthorization(settings, HOST),
      'content-type': 'application/json',
    },
    body: JSON.stringify(body),
    redirect: 'error',
    signal,
  });
}
