import { run } from '../run';
import { programsOnPath } from './on-machine';

export function findCondaClient(): string | undefined {
  return ['micromamba', 'mamba', 'conda'].flatMap(programsOnPath)[0];
}

export async function installFromConda(
  client: string,
  major: number,
  directory: string,
): Promise<void> {
  await run(client, [
    'create',
    '--yes',
    '--quiet',
    `--prefix=${directory}`,
    '--override-channels',
    '--channel=conda-forge',
    `postgresql=${major}`,
  ]);
}
