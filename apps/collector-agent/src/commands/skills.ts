import { t } from '@burnwhy/messages';
import { DIALECTS } from '@burnwhy/normalize/dialects';
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { checkoutAround, realDirectory } from '../machine/directory';
import { contentOf, stateOf, type FileState } from '../skills/skill-file';
import { SKILLS, type Skill } from '../skills/skills';
import { writeTextFile } from '../state/json-file';
import { print, printable } from '../terminal/output';
import { padded } from '../terminal/width';

const READABLE_BY_ALL = 0o644;
const OUTCOME_WIDTH = 12;

const INSTALLED: Record<FileState, string> = {
  missing: t('Installed'),
  outdated: t('Updated'),
  current: t('Up to date'),
  edited: t('Edited, kept'),
};

interface Placed {
  skill: Skill;
  path: string;
  state: FileState;
}

function skillsFor(agent: string, directory: string): Placed[] {
  const root = checkoutAround(realDirectory(directory))?.root;
  if (root === undefined || !existsSync(join(root, '.git'))) {
    throw new CommandError(
      t('{directory} is not in a git checkout, where skills go.', { directory }),
      EXIT.usage,
    );
  }
  const folder = DIALECTS.find(({ id }) => id === agent)?.instructions.alternatives.skillFolder;
  if (!folder) throw new CommandError(t('{agent} reads no skills.', { agent }), EXIT.usage);
  return SKILLS.map((skill) => {
    const path = join(root, folder, skill.name, 'SKILL.md');
    return { skill, path, state: stateOf(path, skill) };
  });
}

function tell(outcome: string, path: string): void {
  print(`${padded(outcome, OUTCOME_WIDTH)}  ${printable(relative('.', path))}`);
}

export function installSkills(agent: string, directory: string): void {
  const skills = skillsFor(agent, directory);
  for (const { skill, path, state } of skills) {
    if (state === 'missing' || state === 'outdated') {
      mkdirSync(dirname(path), { recursive: true });
      writeTextFile(path, contentOf(skill), READABLE_BY_ALL);
    }
    tell(INSTALLED[state], path);
  }
  if (skills.some(({ state }) => state === 'edited')) {
    print('', t('To replace an edited skill, delete it and install again.'));
  }
}

export function uninstallSkills(agent: string, directory: string): void {
  const present = skillsFor(agent, directory).filter(({ state }) => state !== 'missing');
  if (present.length === 0) print(t('None of the skills is installed.'));
  for (const { path, state } of present) {
    if (state !== 'edited') {
      rmSync(path);
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    }
    tell(state === 'edited' ? INSTALLED.edited : t('Removed'), path);
  }
}
