import { type Policy, policySchema } from '@burnwhy/contract';
import { Controller, Get } from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { PolicyService } from './policy.service';

@Controller('api/v1/policy')
export class PolicyController {
  constructor(private readonly policies: PolicyService) {}

  @Get()
  @Allow('shipper')
  @Replies('What a shipper needs to know before it sends', policySchema)
  policy(@Caller() person: Person): Promise<Policy> {
    return this.policies.policyFor(person);
  }
}
