const SYSTEM_VARIABLE = /^(PATH|HOME|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|NODE_\w+|(HTTPS?|NO)_PROXY)$/i;

/** What any process needs of this one's environment, without its settings and keys. */
export function systemEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => SYSTEM_VARIABLE.test(name)));
}
