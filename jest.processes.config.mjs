import { inOddZone } from './jest.config.mjs';

export default inOddZone({ testMatch: ['<rootDir>/{apps,packages}/*/{src,test}/**/*.processes.test.ts'] });
