import type { OwnAccount, PasswordChange, PasswordSignIn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  BadRequestException,
  ForbiddenException,
  Inject,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import type { IncomingHttpHeaders } from 'node:http';
import { AuditLog } from '../audit/audit-log';
import { CONFIG, type Config } from '../config/config';
import { Database } from '../database/database';
import { PASSWORD_PROVIDER } from '../people/credentials';
import type { Person } from '../people/person';
import { BetterAuth } from './better-auth';
import { FRESH_LOGIN_MINUTES } from './lifetimes';
import { type Limit, RateLimits } from './rate-limits';

/** Narrowest first, so that one address cannot use up an account's limit and lock its owner out. */
function signInLimits(email: string, network: string): Limit[] {
  return [
    { key: `password of ${email} from ${network}`, max: 10 },
    { key: `passwords from ${network}`, max: 100 },
    { key: `password of ${email}`, max: 50 },
  ];
}

/** Rewords better-auth's refusals. Its failures, such as a lost database, pass unchanged. */
function refusedAs(refusal: Error): (error: unknown) => never {
  return (error) => {
    throw isAPIError(error) && error.statusCode < 500 ? refusal : error;
  };
}

@Injectable()
export class PasswordsService {
  constructor(
    private readonly auth: BetterAuth,
    private readonly limits: RateLimits,
    private readonly database: Database,
    private readonly audit: AuditLog,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  assertOn(): void {
    if (this.config.signIn.passwords) return;
    throw new ForbiddenException(t('Passwords are off on this server. Use single sign-on.'));
  }

  /** Returns cookies. An unknown address costs the same work, and gets the same answer. */
  async signIn(body: PasswordSignIn, network: string): Promise<string[]> {
    this.assertOn();
    return this.limits.guess(signInLimits(body.email, network), () => this.startLogin(body));
  }

  /** Without a rate limit, so only for a password that has just been chosen. */
  async startLogin({ email, password }: PasswordSignIn): Promise<string[]> {
    const { headers } = await this.auth.api
      .signInEmail({ body: { email, password }, returnHeaders: true })
      .catch(refusedAs(new UnauthorizedException(t('The address or the password is wrong.'))));
    return headers.getSetCookie();
  }

  async describe({ id: userId }: Person): Promise<OwnAccount> {
    const { account, login } = this.database.prisma;
    const passwords = await account.count({ where: { userId, providerId: PASSWORD_PROVIDER } });
    const logins = await login.count({ where: { userId, expiresAt: { gt: new Date() } } });
    const password = passwords > 0 ? 'set' : 'unset';
    return {
      password: this.config.signIn.passwords ? password : 'off',
      otherBrowsers: Math.max(logins - 1, 0),
    };
  }

  /** Also signs the person out of every other browser. */
  async change(
    person: Person,
    change: PasswordChange,
    browser: IncomingHttpHeaders,
  ): Promise<void> {
    this.assertOn();
    const headers = fromNodeHeaders(browser);
    const { password } = await this.describe(person);
    if (password === 'set') await this.replace(person, change, headers);
    else await this.chooseFirst(change, headers);
    await this.auth.api.revokeOtherSessions({ headers });
    await this.audit.record(person, 'password.changed', `Set a new password for ${person.email}.`);
  }

  private async replace({ id }: Person, change: PasswordChange, headers: Headers): Promise<void> {
    const { currentPassword = '', newPassword } = change;
    await this.limits.guess([{ key: `current password of ${id}`, max: 10 }], () =>
      this.auth.api
        .changePassword({ body: { currentPassword, newPassword }, headers })
        .catch(refusedAs(new BadRequestException(t('currentPassword: is not your password')))),
    );
  }

  /** With no password to ask for, only a recent sign-in shows that the owner is at the browser. */
  private async chooseFirst({ newPassword }: PasswordChange, headers: Headers): Promise<void> {
    const login = await this.auth.api.getSession({ headers });
    if (!login || Date.now() - login.session.createdAt.getTime() > FRESH_LOGIN_MINUTES * 60_000) {
      throw new ForbiddenException(
        t('A first password must be set within {minutes} minutes of signing in. Sign in again.', {
          minutes: FRESH_LOGIN_MINUTES,
        }),
      );
    }
    await this.auth.api.setPassword({ body: { newPassword }, headers });
  }
}
