import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Sql, sql } from '../database/sql';
import { peopleUpTo } from '../reports/fact-queries';

@Injectable()
export class GroupSizesRepository {
  constructor(private readonly database: Database) {}

  /** The people behind the facts that meet a condition, up to a limit. Null without such facts. */
  async people(condition: Sql, limit: number): Promise<number | null> {
    const { people } = await this.database.row<{ people: number }>(
      sql`SELECT ${peopleUpTo(limit, 'usage_facts', condition)} AS people`,
    );
    if (people > 0) return people;
    const found = await this.database.run(sql`SELECT FROM usage_facts WHERE ${condition} LIMIT 1`);
    return found > 0 ? 0 : null;
  }

  async hasSquad(name: string): Promise<boolean> {
    return (await this.database.prisma.squad.count({ where: { name } })) > 0;
  }
}
