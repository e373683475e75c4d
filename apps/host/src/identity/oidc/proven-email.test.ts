import { provenEmail } from './proven-email.js';

const tid = '11111111-2222-4333-8444-555555555555';
const iss = `https://login.example/${tid}/v2.0`;
const email = 'kim@firm.example';
const member = { iss, tid, email, preferred_username: email };

const ENTRA = { issuer: iss };
const EVERY_TENANT = { issuer: 'https://login.example/{tenantid}/v2.0' };
const OTHER = { issuer: 'https://id.example' };

test.each([
  ['a guest by idp', { ...member, idp: 'live.example' }, ENTRA, /guest/],
  ['a guest by acct', { ...member, acct: 1 }, ENTRA, /guest/],
  ['a member of any tenant', member, EVERY_TENANT, /ATRIUM_OIDC_ISSUER/],
  ['a longer domain', { email: `${email}.other.example` }, OTHER, /TRUSTED_DOMAINS/],
  ['a subdomain', { email: 'kim@x.firm.example' }, OTHER, /TRUSTED_DOMAINS/],
  ['a Cyrillic letter', { email: 'kim@f\u0456rm.example' }, OTHER, /TRUSTED_DOMAINS/],
  ['two at signs', { email: 'kim@other.example@firm.example' }, OTHER, /no usable email/],
  ['a kelvin sign', { email: '\u212aim@firm.example', email_verified: true }, OTHER, /no usable email/],
  ['a login alone', { preferred_username: email }, OTHER, /no usable email/],
])('%s proves nothing, even with a trusted domain', (_name, claims, metadata, doubt) => {
  expect(provenEmail(claims, metadata, ['firm.example'])).toEqual({ doubt: expect.stringMatching(doubt) });
});

test.each([
  ['that Entra doubts', { ...member, xms_edov: '0' }],
  ["outside the login's domain", { ...member, preferred_username: 'kim@other.example' }],
])("a member's address %s needs a trusted domain", (_name, claims) => {
  expect(provenEmail(claims, ENTRA, []).email).toBeUndefined();
  expect(provenEmail(claims, ENTRA, ['firm.example'])).toEqual({ email });
});

test("a domain's owner is believed from any tenant", () => {
  expect(provenEmail({ ...member, xms_edov: '1' }, EVERY_TENANT, [])).toEqual({ email });
});
