import 'reflect-metadata';
import { fileURLToPath } from 'node:url';
import { runProgram } from './cli/program';

// This file runs as dist/api/main.js.
const installDir = fileURLToPath(new URL('../..', import.meta.url));

const exitCode = await runProgram(process.argv, { env: process.env, installDir });

// A client that is still trying to reach a dead Redis must not keep the process alive.
process.stdout.write('', () => process.exit(exitCode));
