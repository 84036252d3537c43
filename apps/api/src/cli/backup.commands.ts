import type { Command } from 'commander';
import type { Surroundings } from '../config/config';

export function addBackupCommands(program: Command, surroundings: Surroundings): void {
  void program;
  void surroundings;
}
