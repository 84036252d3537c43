import { join } from 'node:path';
import type { Person } from '../cast/people';
import type { Repository } from '../cast/repositories';
import { Random } from '../random';
import { instructionFile } from '../simulation/instructions';
import type { HomeFile } from './home';

/** Relative to the person's home. */
export function checkoutPath(repository: Repository): string {
  return join('code', repository.name);
}

/** People spell a remote in different ways, and Burnwhy must see one repository in them all. */
export function remoteOf(person: Person, { name }: Repository): string {
  return new Random('remote', person.handle, name).pick([
    `git@git.example.com:acme/${name}.git`,
    `https://git.example.com/acme/${name}.git`,
    `https://git.example.com/acme/${name}`,
    `ssh://git@git.example.com/acme/${name}.git`,
  ]);
}

/** As much of each of a person's checkouts as the shipper looks at. */
export function checkoutFiles(person: Person, storyDay: number): HomeFile[] {
  return person.repositories.flatMap(([repository]) => {
    const instructions = instructionFile(repository, storyDay);
    const files = {
      '.git/HEAD': 'ref: refs/heads/main\n',
      '.git/config': `[remote "origin"]\n\turl = ${remoteOf(person, repository)}\n`,
      'CLAUDE.md': instructions,
      'AGENTS.md': instructions,
    };
    const root = checkoutPath(repository);
    return Object.entries(files).map(([name, content]) => ({ path: join(root, name), content }));
  });
}
