import { isKeycloak, isMultiTenant, isOktaOrg, type Metadata } from './provider-traits.js';

export type Claims = Record<string, unknown>;

/** `doubt` is for the operator's log, so it names no address. */
export type EmailProof = { email: string; doubt?: undefined } | { email?: undefined; doubt: string };

/** The tenant of personal Microsoft accounts, which no company runs. */
const CONSUMERS = '9188040d-6c67-4c5b-b112-36a304b66dad';

const DOUBTS = {
  absent:
    'the provider sent no usable email claim; check the claims of the application, and ATRIUM_OIDC_SCOPES',
  multiTenant:
    "the email is not verified, and the issuer serves every tenant; name the company's own in ATRIUM_OIDC_ISSUER",
  guest: 'the email of a guest is not verified; add the optional claim xms_edov to the ID token',
  keycloak:
    'the email is not verified; in Keycloak, set "Email verified" on the user, or "Trust Email" on their directory',
  unmarked:
    'the email is not verified; if nobody can choose their own address at the provider, name its domain in ATRIUM_OIDC_TRUSTED_DOMAINS',
};

const isTrue = (flag: unknown): boolean => [true, 'true', 1, '1'].some((each) => each === flag);
const domainOf = (address: string): string => address.slice(address.indexOf('@') + 1);

/** A sign that is not in normal form, such as the kelvin's, would become someone else's letter in lower case. */
function addressIn(claim: unknown): string | undefined {
  const isAddress =
    typeof claim === 'string' && /^[^@\s]+@[^@\s]+$/.test(claim) && claim === claim.normalize();
  return isAddress ? claim.toLowerCase() : undefined;
}

/** Undefined if the token is not Entra's. */
function userTypeInEntra({ iss, tid, idp = iss, acct }: Claims): 'member' | 'guest' | undefined {
  if (typeof iss !== 'string' || typeof tid !== 'string' || !iss.endsWith(`/${tid}/v2.0`)) return undefined;
  return idp === iss && !isTrue(acct) && tid !== CONSUMERS ? 'member' : 'guest';
}

/** The address by which a person may be tied to an account: one that they cannot have chosen for themselves. */
export function provenEmail(claims: Claims, metadata: Metadata, trustedDomains: string[]): EmailProof {
  const email = addressIn(claims.email);
  // Entra sends no `email_verified`; its `xms_edov` says that the person's tenant owns the address's domain.
  if (email && (isTrue(claims.email_verified) || isTrue(claims.xms_edov))) return { email };
  if (isMultiTenant(metadata)) return { doubt: DOUBTS.multiTenant };
  const userType = userTypeInEntra(claims);
  if (userType === 'guest') return { doubt: DOUBTS.guest };

  // In Entra and Okta an admin gives the login, and in Entra only within a domain that the tenant owns.
  const login = addressIn(claims.preferred_username);
  if (userType === 'member' && login && (claims.xms_edov === undefined || !email)) {
    if (domainOf(email ?? login) === domainOf(login)) return { email: email ?? login };
  }
  if (!email) return { doubt: DOUBTS.absent };
  // Okta marks only the addresses that it has itself written to, and so none from a directory.
  if (isOktaOrg(metadata) && email === login) return { email };
  // There people may register, or change their address, by themselves.
  if (isKeycloak(metadata)) return { doubt: DOUBTS.keycloak };
  return trustedDomains.includes(domainOf(email)) ? { email } : { doubt: DOUBTS.unmarked };
}
