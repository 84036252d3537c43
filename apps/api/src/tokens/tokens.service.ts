import type { CreatedToken, NewToken, Token, TokenScope } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Person } from '../people/person';
import { type StoredToken, TokensRepository } from './tokens.repository';

/** A busy shipper would otherwise cost a write for each request. */
const LAST_USED_PRECISION_MS = 60_000;

/** Whose tokens an operation may touch. */
type Owner = Pick<Person, 'email'> | 'anyone';

function emailOf(owner: Owner): string | undefined {
  return owner === 'anyone' ? undefined : owner.email;
}

/** A secret of 256 random bits cannot be guessed, so it needs no salt and no slow hash. */
function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function describe({ id, name, scope, createdAt, lastUsedAt }: StoredToken): Token {
  return {
    id,
    name,
    scope,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

@Injectable()
export class TokensService {
  constructor(private readonly tokens: TokensRepository) {}

  async create(owner: Person, { name, scope }: NewToken): Promise<CreatedToken> {
    // The prefix lets people and secret scanners tell what a stray token is.
    const secret = `bw_${scope}_${randomBytes(32).toString('hex')}`;
    const hash = hashOf(secret);
    const token = await this.tokens.create({ personId: owner.id, name, scope, hash });
    return { ...describe(token), secret };
  }

  async list(owner: Owner): Promise<(Token & { email: string })[]> {
    const tokens = await this.tokens.list(emailOf(owner));
    return tokens.map((token) => ({ ...describe(token), email: token.person.email }));
  }

  /** Returns whether there was such a token. */
  async revoke(owner: Owner, id: string): Promise<boolean> {
    return z.uuid().safeParse(id).success && this.tokens.revoke(id, emailOf(owner));
  }

  async authenticate(secret: string): Promise<{ person: Person; scope: TokenScope } | null> {
    const token = await this.tokens.findByHash(hashOf(secret));
    if (token && Date.now() - (token.lastUsedAt?.getTime() ?? 0) > LAST_USED_PRECISION_MS) {
      await this.tokens.markUsed(token.id);
    }
    return token;
  }
}
