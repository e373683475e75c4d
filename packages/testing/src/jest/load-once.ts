// A jest transformer. Jest loads modules anew for each test file, which for Nest, Prisma and the apps takes seconds.
// This replaces a module by one that has Node's own loader import it, and Node does that once for each worker.
import { hash } from 'node:crypto';
import { pathToFileURL } from 'node:url';

async function standIn(path: string): Promise<string> {
  const { href } = pathToFileURL(path);
  const names = Object.keys((await import(href)) as object);
  return `
    import { compileFunction, constants } from 'node:vm';
    const options = { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
    const loaded = await compileFunction('return import(url)', ['url'], options)(${JSON.stringify(href)});
    ${names.map((name) => `const _${name} = loaded.${name}; export { _${name} as ${name} };`).join('\n')}`;
}

export default {
  processAsync: async (_source: string, path: string): Promise<{ code: string }> => ({
    code: await standIn(path),
  }),
  // A module's exports can change while its own text does not.
  getCacheKeyAsync: async (_source: string, path: string): Promise<string> =>
    hash('md5', await standIn(path)),
};
