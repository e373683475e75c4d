import { shared } from '../jest.config.mjs';

export default { ...shared, rootDir: '..', testMatch: ['<rootDir>/examples/*.test.ts'] };
