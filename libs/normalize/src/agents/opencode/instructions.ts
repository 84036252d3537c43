import type { InstructionGroup, InstructionRules, Loading } from '../../schemas/instructions';

const skills: Loading = { load: 'on-demand', announces: ['name', 'description'] };

/** What OpenCode and its forks have in common. `folders` are the agent's own, in a project. */
export function commonGroups(folders: readonly string[]): InstructionGroup[] {
  const skillFiles = [...folders, '.claude', '.agents'].map((f) => `${f}/skills/*/SKILL.md`);
  const files = ['AGENTS.md'];
  return [
    { id: 'user', places: ['user'], files, load: 'always' },
    {
      id: 'user-fallback',
      places: ['home'],
      files: ['.claude/CLAUDE.md'],
      unless: 'user',
      load: 'always',
    },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'project', places: ['root-down'], files, load: 'always' },
    {
      id: 'fallback',
      places: ['root-down'],
      files: ['CLAUDE.md'],
      unless: 'project',
      load: 'always',
    },
    {
      id: 'listed',
      places: ['root-down'],
      files: [],
      moreFilesSetting: 'instructions',
      load: 'always',
    },
    { id: 'nested', places: ['below'], files, load: 'conditional' },
    { id: 'skills', places: ['home', 'root-down'], files: skillFiles, ...skills },
  ];
}

export function settingsCalled(name: string): InstructionRules['settings'] {
  const files = [`${name}.json`, `${name}.jsonc`];
  return [
    ...files.map((file) => ({ place: 'user', file }) as const),
    ...[...files, ...files.map((file) => `.${name}/${file}`)].map(
      (file) => ({ place: 'root-down', file }) as const,
    ),
  ];
}

export const openCodeInstructions: InstructionRules = {
  userFolder: { override: 'XDG_CONFIG_HOME/opencode', default: '.config/opencode' },
  settings: settingsCalled('opencode'),
  groups: commonGroups(['.opencode']),
  alternatives: {
    skillFolder: '.opencode/skills',
    conditional: 'an AGENTS.md in the folder that it concerns',
  },
};
