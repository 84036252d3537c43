import { LIST_PRICES_ONLY, timeZoneSchema } from '@burnwhy/contract';
import { randomBytes } from 'node:crypto';
import type { Config } from '../config/config';
import type { Database } from '../database/database';

/** The id of the only row of `team`. */
export const THE_TEAM = { id: 1 } as const;

export const INSTALLATION = Symbol('Installation');

/** What all processes on one database have in common. */
export interface Installation {
  id: string;
  secret: string;
  /** Where people reach the server. */
  url: string;
}

function machineTimeZone(): string {
  return timeZoneSchema.catch('UTC').parse(new Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/**
 * Creates the team on first use. The process that serves the dashboard leaves its address behind,
 * so that a command run later from a bare shell prints links that work.
 */
export async function joinInstallation(
  { prisma }: Database,
  config: Config,
  { servesDashboard }: { servesDashboard: boolean },
): Promise<Installation> {
  await prisma.team.createMany({
    data: {
      ...THE_TEAM,
      secret: randomBytes(32).toString('base64url'),
      timeZone: machineTimeZone(),
      prices: LIST_PRICES_ONLY,
    },
    skipDuplicates: true,
  });
  const team = servesDashboard
    ? await prisma.team.update({ where: THE_TEAM, data: { url: config.url } })
    : await prisma.team.findUniqueOrThrow({ where: THE_TEAM });

  return {
    id: team.installationId,
    secret: config.secret ?? team.secret,
    url: config.urlIsDefault ? (team.url ?? config.url) : config.url,
  };
}
