import type { InstructionRules } from '../../schemas/instructions';
import { commonGroups, settingsCalled } from '../opencode/instructions';

export const kiloInstructions: InstructionRules = {
  userFolder: { override: 'XDG_CONFIG_HOME/kilo', default: '.config/kilo' },
  settings: settingsCalled('kilo'),
  groups: [
    ...commonGroups(['.kilo', '.kilocode']),
    // Kilo ignores `paths` in a rule's front matter.
    {
      id: 'rules',
      places: ['home', 'root'],
      files: ['.kilo/rules/*.md', '.kilocode/rules/*.md'],
      sameNameOnce: true,
      load: 'always',
    },
  ],
  alternatives: {
    skillFolder: '.kilo/skills',
    conditional: 'an AGENTS.md in the folder that it concerns',
  },
};
