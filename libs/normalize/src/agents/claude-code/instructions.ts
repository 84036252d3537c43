import type { InstructionGroup, InstructionRules } from '../../schemas/instructions';

type Treatment = Omit<InstructionGroup, 'id' | 'places' | 'files'>;

const importHops = 4;
const announces = ['name', 'description'];

const memory: Treatment = { load: 'always', importHops, excludeSetting: 'claudeMdExcludes' };
const nestedMemory: Treatment = { ...memory, load: 'conditional' };
const rules: Treatment = { ...memory, frontMatter: [{ key: 'paths', load: 'conditional' }] };
const skills: Treatment = {
  load: 'on-demand',
  announces,
  frontMatter: [{ key: 'disable-model-invocation', equals: 'true', load: 'on-demand' }],
};
const subagents: Treatment = { load: 'on-demand', announces };
const commands: Treatment = { load: 'on-demand' };

const personalFiles = ['CLAUDE.local.md'];
const project = { files: ['CLAUDE.md', '.claude/CLAUDE.md', ...personalFiles], personalFiles };
const fallback = { files: ['AGENTS.md'], unless: 'project', since: '2.1.277' };

export const claudeCodeInstructions: InstructionRules = {
  userFolder: { override: 'CLAUDE_CONFIG_DIR', default: '.claude' },
  managedFolder: {
    linux: '/etc/claude-code',
    darwin: '/Library/Application Support/ClaudeCode',
    win32: 'C:\\Program Files\\ClaudeCode',
  },
  settings: [
    { place: 'user', file: 'settings.json' },
    { place: 'root-down', file: '.claude/settings.json' },
    { place: 'root-down', file: '.claude/settings.local.json' },
  ],
  groups: [
    { id: 'managed', places: ['managed'], files: ['CLAUDE.md'], load: 'always', importHops },

    { id: 'user', places: ['user'], files: ['CLAUDE.md'], ...memory },
    { id: 'user-rules', places: ['user'], files: ['rules/**/*.md'], ...rules },
    { id: 'user-skills', places: ['user'], files: ['skills/*/SKILL.md'], ...skills },
    { id: 'user-subagents', places: ['user'], files: ['agents/**/*.md'], ...subagents },
    { id: 'user-commands', places: ['user'], files: ['commands/**/*.md'], ...commands },
    {
      id: 'auto-memory',
      places: ['user'],
      files: ['projects/{project}/memory/MEMORY.md'],
      load: 'always',
      maxLines: 200,
    },

    { id: 'project', places: ['upwards'], ...project, ...memory },
    { id: 'nested', places: ['below'], ...project, ...nestedMemory },
    { id: 'fallback', places: ['upwards'], ...fallback, ...memory },
    { id: 'nested-fallback', places: ['below'], ...fallback, ...nestedMemory },
    { id: 'rules', places: ['upwards'], files: ['.claude/rules/**/*.md'], ...rules },
    { id: 'skills', places: ['root-down'], files: ['.claude/skills/*/SKILL.md'], ...skills },
    { id: 'subagents', places: ['root-down'], files: ['.claude/agents/**/*.md'], ...subagents },
    { id: 'commands', places: ['root-down'], files: ['.claude/commands/**/*.md'], ...commands },
  ],
  alternatives: {
    skillFolder: '.claude/skills',
    conditional: 'a rule with "paths" (.claude/rules/NAME.md)',
  },
};
