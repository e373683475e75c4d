import { z } from 'zod';

// Zod otherwise probes for `new Function`, which the content security policy reports as a violation.
// This must run before any schema is built.
z.config({ jitless: true });
