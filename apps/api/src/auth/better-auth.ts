import { roleSchema } from '@burnwhy/contract';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import { magicLink } from 'better-auth/plugins/magic-link';
import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { INSTALLATION, type Installation } from '../team/installation';

export const LINK_LIFETIME_MINUTES = 30;
const LOGIN_LIFETIME_DAYS = 30;

/** Cookies ignore ports, so two servers on one machine need names of their own. */
export function cookiePrefixOf({ id }: Installation): string {
  return `burnwhy-${id.slice(0, 8)}`;
}

/** A link is not mailed: its token is handed to the function passed as `metadata.deliver`. */
export interface LinkDelivery {
  deliver: (token: string) => void;
}

/** better-auth, set up for Burnwhy. Its own router is never mounted; AuthController picks routes. */
@Injectable()
export class BetterAuth {
  readonly api;

  constructor(database: Database, @Inject(INSTALLATION) installation: Installation, log: Log) {
    this.api = betterAuth({
      baseURL: installation.url,
      secret: installation.secret,
      database: prismaAdapter(database.prisma, { provider: 'postgresql' }),
      user: {
        modelName: 'person',
        additionalFields: { role: { type: roleSchema.options, input: false } },
      },
      session: {
        modelName: 'login',
        expiresIn: LOGIN_LIFETIME_DAYS * 86_400,
        disableSessionRefresh: true,
      },
      advanced: {
        cookiePrefix: cookiePrefixOf(installation),
        useSecureCookies: installation.url.startsWith('https:'),
        database: { generateId: false },
      },
      plugins: [
        magicLink({
          disableSignUp: true,
          expiresIn: LINK_LIFETIME_MINUTES * 60,
          storeToken: 'hashed',
          sendMagicLink: ({ token, metadata }) => (metadata as LinkDelivery).deliver(token),
        }),
      ],
      telemetry: { enabled: false },
      // What follows the message can hold a query's arguments, a cookie's token among them.
      logger: { log: (_level, message) => log.warn(`better-auth: ${message}`) },
    }).api;
  }
}
