import { type Period, periodBefore, TOO_FEW_PEOPLE } from '@burnwhy/contract';
import { HttpException, Injectable } from '@nestjs/common';
import { type Periods, VisibilityService } from '../visibility/visibility.service';
import type { FactFilters } from './fact-queries';
import type { Admitted } from './folding';
import { StatusService } from './status/status.service';

export class TooFewPeopleException extends HttpException {
  constructor(objection: string) {
    super(objection, TOO_FEW_PEOPLE);
  }
}

/** Every team report starts here. It is refused if its filters narrow to too few people. */
@Injectable()
export class Admission {
  constructor(
    private readonly visibility: VisibilityService,
    private readonly status: StatusService,
  ) {}

  async admit<Query extends FactFilters>(
    query: Query,
    periods: Periods = [{ from: query.from, to: query.to }],
  ): Promise<Admitted<Query>> {
    const minimum = await this.visibility.minimumFor(query);
    if (minimum === null) return { ...query, folding: null };

    const objection = await this.visibility.objection(query, periods, minimum);
    if (objection) throw new TooFewPeopleException(objection);
    const shown = periods.map((period) => ({ ...query, ...period }));
    return { ...query, folding: { minimum, periods: shown, verdicts: new Map() } };
  }

  /** For a report that needs both ends of its period. */
  async admitPeriod<Query extends FactFilters>(query: Query): Promise<Admitted<Query & Period>> {
    const { from, to } = await this.status.withPeriod(query);
    return { ...(await this.admit(query, [{ from, to }])), from, to };
  }

  /** For a report that shows the period before too. */
  async admitComparison<Query extends FactFilters>(
    query: Query,
  ): Promise<Admitted<Query & Period>> {
    const { from, to } = await this.status.withPeriod(query);
    return { ...(await this.admit(query, [{ from, to }, periodBefore({ from, to })])), from, to };
  }
}
