export const ENTRA_TENANT = '7c1d52e0-3b1a-4f6e-9a55-0d2f8e4b6c10';

/** Where one maker's identity provider differs from the others. */
export interface Make {
  issuerPath: string;
  authorizationPath: string;
  /** Beside `openid`, `email` and `profile`. It refuses any other. */
  scopes: string[];
  /** Whether the ID token leaves the claims to the userinfo endpoint. */
  isThin: boolean;
  refreshes: 'always' | 'offline' | 'never';
}

export const MAKES = {
  plain: {
    issuerPath: '',
    authorizationPath: '/auth',
    scopes: ['groups', 'offline_access'],
    isThin: true,
    refreshes: 'always',
  },
  okta: {
    issuerPath: '',
    authorizationPath: '/oauth2/v1/authorize',
    scopes: ['groups', 'offline_access'],
    isThin: true,
    refreshes: 'offline',
  },
  entra: {
    issuerPath: `/${ENTRA_TENANT}/v2.0`,
    authorizationPath: `/${ENTRA_TENANT}/oauth2/v2.0/authorize`,
    scopes: ['offline_access'],
    isThin: false,
    refreshes: 'offline',
  },
  google: {
    issuerPath: '',
    authorizationPath: '/o/oauth2/v2/auth',
    scopes: [],
    isThin: false,
    refreshes: 'never',
  },
  keycloak: {
    issuerPath: '/realms/firm',
    authorizationPath: '/realms/firm/protocol/openid-connect/auth',
    scopes: ['offline_access'],
    isThin: false,
    refreshes: 'always',
  },
} satisfies Record<string, Make>;
