import { apiErrorSchema, type Role, type TokenScope } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiCookieAuth, ApiResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Person } from '../people/person';

/** A token stands on its scope, whoever owns it. A signed-in browser stands on its person's role. */
export type Standing = TokenScope | Role;

interface Audience {
  admits: readonly Standing[];
  needs: () => string;
}

export const AUDIENCES = {
  shipper: { admits: ['ship'], needs: () => t('a ship token') },
  reader: {
    admits: ['read', 'member', 'admin'],
    needs: () => t('a read token or a signed-in browser'),
  },
  member: { admits: ['member', 'admin'], needs: () => t('a signed-in browser') },
  admin: { admits: ['admin'], needs: () => t("an admin's signed-in browser") },
} as const satisfies Record<string, Audience>;

/** `programs` is anyone, even without an Origin, so such a route must neither use nor set a cookie. */
export type Access = keyof typeof AUDIENCES | 'anyone' | 'programs';

export const ACCESS = Symbol('access');

/** Says who may call a route. Without it, nobody may. */
export function Allow(access: Access): MethodDecorator {
  if (access === 'anyone' || access === 'programs') return SetMetadata(ACCESS, access);

  const { admits, needs }: Audience = AUDIENCES[access];
  const failure = { standardSchema: apiErrorSchema };
  return applyDecorators(
    SetMetadata(ACCESS, access),
    ApiResponse({ status: 401, description: 'No valid credential', ...failure }),
    ApiResponse({ status: 403, description: `The caller is not ${needs()}`, ...failure }),
    ...(admits.includes('ship') || admits.includes('read') ? [ApiBearerAuth()] : []),
    ...(admits.includes('admin') ? [ApiCookieAuth()] : []),
  );
}

export interface GuardedRequest extends FastifyRequest {
  caller?: Person;
}

/** The person whom the guard let in. */
export const Caller = createParamDecorator((_, context): Person => {
  const { caller } = context.switchToHttp().getRequest<GuardedRequest>();
  if (!caller) throw new Error('A route that is open to anyone has no caller.');
  return caller;
});
