import type { Dialect, StoreLocation } from '../../schemas/dialect';
import { claudeCodeInstructions } from './instructions';
import { claudeCodeRemedies } from './remedies';

type Folder = Omit<StoreLocation, 'within'>;

const CONFIG_FOLDER: Folder = {
  overrides: ['$CLAUDE_CONFIG_DIR'],
  defaults: { all: ['~/.claude', '~/.config/claude'] },
};

const DESKTOP_FOLDER: Folder = {
  overrides: [],
  defaults: {
    linux: ['$XDG_CONFIG_HOME/Claude'],
    darwin: ['~/Library/Application Support/Claude'],
    win32: ['$APPDATA/Claude'],
  },
};

export const claudeCodeDialect: Dialect = {
  id: 'claude-code',
  name: 'Claude Code',
  adapterVersion: 1,
  subagentsAreSessions: false,
  locations: [
    { ...CONFIG_FOLDER, within: ['projects'] },
    // The desktop app's agent mode keeps further `projects` trees somewhere below this folder.
    { ...DESKTOP_FOLDER, within: ['local-agent-mode-sessions'] },
  ],
  configPaths: ['~/.claude/settings.json', '.claude/settings.json', '.claude/settings.local.json'],
  capabilities: {
    usage: 'request',
    cacheWrites: true,
    toolResults: true,
    exitCodes: true,
    subagents: true,
    compactions: true,
    gitBranch: true,
    clientVersion: true,
  },
  turnEnd: { kind: 'explicit', signal: 'A turn_duration line, or the notice of an interruption' },
  blindSpots: [
    'Title generation, permission checks and most compactions leave no usage.',
    'Some versions log only the first few output tokens of a response.',
  ],
  validatedAgainst: { versions: ['1.0.98 to 2.1'] },
  live: {
    registry: { ...CONFIG_FOLDER, within: ['sessions/*.json'] },
    desktopIndex: { ...DESKTOP_FOLDER, within: ['claude-code-sessions/*/*/local_*.json'] },
    questionTools: ['AskUserQuestion', 'ExitPlanMode'],
    keys: { approve: 'Enter', deny: 'Escape', interrupt: 'Escape' },
    launch: {
      program: 'claude',
      resume: ['--continue'],
      resumesWithPrompt: true,
      modelOption: '--model',
    },
  },
  instructions: claudeCodeInstructions,
  remedies: claudeCodeRemedies,
};
