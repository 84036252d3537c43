#!/usr/bin/env node
import { runBuilt } from './run-built.js';

const [command, ...rest] = process.argv.slice(2);
const [agent] = rest;

if (command === 'hook' && agent && !agent.startsWith('-')) {
  await runBuilt('collector-agent', 'hook');
  // Even when nothing is built: an agent takes another status as a veto.
  process.exitCode = 0;
} else if (command === 'statusline-tap' && rest.every((word) => word === '--line')) {
  await runBuilt('collector-agent', 'tap');
} else {
  await runBuilt('collector-agent');
}
