import { t } from '@burnwhy/messages';
import {
  type CanActivate,
  type ExecutionContext,
  ForbiddenException,
  Inject,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import type { Person } from '../people/person';
import { INSTALLATION, type Installation } from '../team/installation';
import { TokensService } from '../tokens/tokens.service';
import { ACCESS, type Access, AUDIENCES, type GuardedRequest, type Standing } from './access';
import { AuthService } from './auth.service';

interface Identity {
  person: Person;
  standing: Standing;
}

/** Stands before every route, and runs before a request's body is read. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly auth: AuthService,
    private readonly tokens: TokensService,
    @Inject(INSTALLATION) private readonly installation: Installation,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === undefined) throw new ForbiddenException('This route is open to nobody.');

    const request = context.switchToHttp().getRequest<GuardedRequest>();
    if (access === 'anyone' || access === 'programs') {
      if (access === 'anyone' || request.headers.origin) this.refuseOtherSites(request);
      return true;
    }

    const { admits, needs } = AUDIENCES[access];
    const identity = await this.identify(request);
    if (!identity)
      throw new UnauthorizedException(t('This route needs {credential}.', { credential: needs() }));
    if (!admits.some((standing) => standing === identity.standing)) {
      throw new ForbiddenException(t('This route needs {credential}.', { credential: needs() }));
    }
    request.caller = identity.person;
    return true;
  }

  private async identify(request: FastifyRequest): Promise<Identity | null> {
    // Other schemes are left alone: a proxy in front may have asked the browser for a password.
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (secret !== undefined) {
      const token = await this.tokens.authenticate(secret);
      if (!token) throw new UnauthorizedException(t('The token is unknown or has been revoked.'));
      return { person: token.person, standing: token.scope };
    }

    const person = await this.auth.signedInPerson(request.headers);
    if (!person) return null;
    this.refuseOtherSites(request);
    return { person, standing: person.role };
  }

  /** A browser sends its cookie whichever page asks, so a change must come from one of ours. */
  private refuseOtherSites({ method, headers: { origin = '', host } }: FastifyRequest): void {
    if (method === 'GET' || method === 'HEAD') return;
    const isOurs =
      origin === this.installation.url || (URL.canParse(origin) && new URL(origin).host === host);
    if (!isOurs) {
      throw new ForbiddenException(t("A browser's change needs this server as its Origin."));
    }
  }
}
