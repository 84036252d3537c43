import type { RuleConfig } from '@burnwhy/contract';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Checkouts } from '../machine/checkouts';
import type { Folders } from '../machine/folders';
import { cachedPolicy } from '../state/connection';
import { readRulesFile } from './rules-file';

const FILE_NAME = '.burnwhy.json';

/**
 * The rules for local reports: those of `--config`, the repository, the home directory or the
 * team, whichever comes first. They are never blended, so one file tells what is in force.
 */
export function loadRules(folders: Folders, configFlag?: string): RuleConfig {
  const file = configFlag === undefined ? nearestFile(folders) : resolve(configFlag);
  return file === undefined ? (cachedPolicy(folders)?.rules ?? {}) : readRulesFile(file);
}

function nearestFile(folders: Folders): string | undefined {
  const home = homedir();
  let directory = process.cwd();
  const root = new Checkouts(folders, home).around(directory)?.root ?? directory;
  const places = [directory];
  while (directory !== root) places.push((directory = dirname(directory)));
  return [...places, home].map((place) => join(place, FILE_NAME)).find((path) => existsSync(path));
}
