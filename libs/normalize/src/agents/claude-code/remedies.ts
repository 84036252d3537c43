import type { Remedies, Setting } from '../../schemas/remedies';

const file = '.claude/settings.json';

function variable(name: string, value: string, note: string): Setting {
  return { file, text: `{ "env": { "${name}": "${value}" } }`, note };
}

export const claudeCodeRemedies: Remedies = {
  longCache: variable(
    'ENABLE_PROMPT_CACHING_1H',
    '1',
    'Needs version 2.1.108. A subscription already keeps its main conversation for an hour.',
  ),
  compaction: variable(
    'CLAUDE_CODE_AUTO_COMPACT_WINDOW',
    '{tokens}',
    'Compaction starts as the context nears this size.',
  ),
  model: {
    file,
    text: '{ "model": "{model}" }',
    note: 'Sets the default; /model still switches. A cloud provider has its own name for the model.',
  },
  resultCaps: {
    shell: variable('BASH_MAX_OUTPUT_LENGTH', '{chars}', 'Counts characters, for every command.'),
    mcp: variable('MAX_MCP_OUTPUT_TOKENS', '{tokens}', 'Applies to every MCP tool.'),
    read: variable(
      'CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS',
      '{tokens}',
      'Needs version 2.1.0. Longer files then have to be read in parts.',
    ),
  },
  instructions: {
    file: 'CLAUDE.md',
    advice:
      'For Claude Code, move guidance on particular files into .claude/rules/*.md with "paths" frontmatter.',
  },
};
