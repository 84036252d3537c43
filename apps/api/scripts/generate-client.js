// Generates the Prisma client into src/database/generated, without touching the network.

import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

const { status } = spawnSync(process.execPath, [prisma, 'generate', '--no-hints'], {
  cwd: new URL('../../..', import.meta.url),
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    // Generating never runs the native engine, yet Prisma downloads one unless this names a file.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
process.exitCode = status ?? 1;
