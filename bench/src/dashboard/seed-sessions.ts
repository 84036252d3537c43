import { cpSync } from 'node:fs';
import { writeDemoTeam } from '../../../apps/launcher/src/demo-team';
import { Laptop, Server, type Scope } from '../harness';

const DAYS = 14;

/** Fills an empty database with the demo team's sessions, as one person's, and analyses them. */
export async function shipSeedSessions(scope: Scope, databaseUrl: string): Promise<void> {
  const together = scope.folder();
  for (const { home } of await writeDemoTeam(scope.folder(), new Date(), DAYS)) {
    cpSync(home, together, { recursive: true });
  }
  const server = await Server.start(scope, { DATABASE_URL: databaseUrl });
  const laptop = await new Laptop(scope, together).connect(server.url, await server.token('ship'));
  await laptop.run('sync');
  await server.settled();
  await server.process.stop();
}
