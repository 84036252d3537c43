import { setFlagsFromString } from 'node:v8';

// As in the server's own main.ts, for the suites that start it in-process.
setFlagsFromString('--liftoff-only');
