import { RULES } from '../cast/phrases';
import type { Agent } from '../cast/people';
import type { Repository } from '../cast/repositories';
import { instructionCharsOn } from '../cast/story';
import { Random } from '../random';
import { Text } from './text';

/** Codex cuts a project's instructions at 32 KiB. */
const MOST_LOADED: Record<Agent, number> = { 'claude-code': Infinity, codex: 32 * 1024 };

/** A repository's instruction file on a day of the story. It grows at its end. */
export function instructionFile(repository: Repository, storyDay: number): string {
  const text = new Text(repository, new Random('instructions', repository.name));
  const rules = text.lines(RULES, instructionCharsOn(repository, storyDay));
  return `# Working in ${repository.name}\n\n${rules}\n`;
}

export function loadedInstructions(agent: Agent, repository: Repository, storyDay: number): string {
  return instructionFile(repository, storyDay).slice(0, MOST_LOADED[agent]);
}
