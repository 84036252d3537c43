import type { NewToken, TokenScope } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { raw, sql } from '../database/sql';
import { type Person, PERSON_FIELDS } from '../people/person';
import { THE_TEAM } from '../team/installation';

export interface StoredToken {
  id: string;
  name: string;
  scope: TokenScope;
  createdAt: Date;
  lastUsedAt: Date | null;
  person: Person;
}

const TOKEN_FIELDS = {
  id: true,
  name: true,
  scope: true,
  createdAt: true,
  lastUsedAt: true,
  person: { select: PERSON_FIELDS },
} as const;

/** Revoked tokens stay in the table, but nothing here finds them. */
@Injectable()
export class TokensRepository {
  constructor(private readonly database: Database) {}

  create(token: NewToken & { personId: string; hash: string }): Promise<StoredToken> {
    return this.database.prisma.token.create({ data: token, select: TOKEN_FIELDS });
  }

  /** Every request of every shipper asks this. */
  async findByHash(hash: string): Promise<StoredToken | null> {
    const fields = Object.keys(PERSON_FIELDS).map((field) => `'${field}', people.${field}`);
    const [token] = await this.database.rows<StoredToken>(sql`
      SELECT tokens.id, tokens.name, scope, tokens.created_at AS "createdAt",
        last_used_at AS "lastUsedAt", json_build_object(${raw(fields.join(', '))}) AS person
      FROM tokens JOIN people ON people.id = person_id
      WHERE hash = ${hash} AND revoked_at IS NULL AND deactivated_at IS NULL`);
    return token ?? null;
  }

  list(email: string | undefined): Promise<StoredToken[]> {
    return this.database.prisma.token.findMany({
      where: { revokedAt: null, person: { email } },
      orderBy: { createdAt: 'desc' },
      select: TOKEN_FIELDS,
    });
  }

  async markUsed(id: string): Promise<void> {
    await this.database.prisma.token.updateMany({
      where: { id },
      data: { lastUsedAt: new Date() },
    });
  }

  /** Null when there was no such token. */
  async revoke(id: string, email: string | undefined): Promise<StoredToken | null> {
    const [token] = await this.database.prisma.token.updateManyAndReturn({
      where: { id, revokedAt: null, person: { email } },
      data: { revokedAt: new Date() },
      select: TOKEN_FIELDS,
    });
    return token ?? null;
  }

  async teamTimeZone(): Promise<string> {
    const team = await this.database.prisma.team.findUniqueOrThrow({ where: THE_TEAM });
    return team.timeZone;
  }
}
