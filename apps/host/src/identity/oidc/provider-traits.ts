import type { ServerMetadata } from 'openid-client';
import type { ProviderSettings } from './oidc-settings.js';

export type Metadata = Pick<ServerMetadata, 'issuer' | 'authorization_endpoint' | 'scopes_supported'>;

/** By its paths, since a company may give it a domain of its own. Okta's custom servers have other paths. */
export const isOktaOrg = ({ issuer, authorization_endpoint: endpoint }: Metadata): boolean =>
  endpoint === `${issuer}/oauth2/v1/authorize`;

export const isKeycloak = ({ issuer }: Metadata): boolean => /\/realms\/[^/]+$/.test(issuer);

/** Entra's `common` and `organizations`, where anyone can make a tenant and give its users any claim. */
export const isMultiTenant = ({ issuer }: Metadata): boolean => issuer.includes('{tenantid}');

/** Roles need the groups, and a refresh token with which to ask for them again. */
export function defaultScopes(metadata: Metadata, { rolesByGroup, groupsClaim }: ProviderSettings): string {
  const forRoles = [
    ...(isOktaOrg(metadata) && groupsClaim === 'groups' ? ['groups'] : []),
    // Keycloak gives a refresh token anyway, and this scope would make it outlive a sign-out.
    ...(isKeycloak(metadata) ? [] : ['offline_access']),
  ].filter((scope) => metadata.scopes_supported?.includes(scope) ?? true);
  return ['openid', 'email', 'profile', ...(rolesByGroup.size > 0 ? forRoles : [])].join(' ');
}
