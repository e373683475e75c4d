import { type CompanyOptions, TestCompany } from '../company.js';

type Hook = (work: () => Promise<void>) => void;
declare const beforeAll: Hook, beforeEach: Hook, afterAll: Hook;

export interface TestCompanyOptions extends CompanyOptions {
  /** More settings for every app. A function is called after the hooks that were registered before. */
  env?: NodeJS.ProcessEnv | (() => NodeJS.ProcessEnv);
  /** Gives each test fresh data. Without it the tests share one company, which is quicker. */
  resetEachTest?: boolean;
}

/** A company that runs during the tests of this file, or of this `describe`. */
export function testCompany({ env, resetEachTest, ...options }: TestCompanyOptions): TestCompany {
  const company = new TestCompany(options);
  let isUsed = false;
  beforeAll(async () => {
    await company.prepare();
    await company.startAll(typeof env === 'function' ? env() : env);
  });
  beforeEach(async () => {
    if (resetEachTest && isUsed) await company.reset();
    isUsed = true;
  });
  afterAll(() => company.stop());
  return company;
}
