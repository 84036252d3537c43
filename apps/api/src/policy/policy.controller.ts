import {
  type Policy,
  policySchema,
  receiptSchema,
  WIRE_FORMAT,
  WIRE_FORMATS_HEADER,
} from '@burnwhy/contract';
import { Controller, Get, Header, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { PolicyService } from './policy.service';

const querySchema = z.object({
  book: receiptSchema.shape.book.optional(),
  number: z.coerce.number().pipe(receiptSchema.shape.number).default(0),
});

@Controller('api/v1/policy')
export class PolicyController {
  constructor(private readonly policies: PolicyService) {}

  @Get()
  @Allow('shipper')
  @Header(WIRE_FORMATS_HEADER, String(WIRE_FORMAT))
  @Replies('What a shipper needs to know before it sends', policySchema)
  policy(
    @Caller() person: Person,
    @Query({ schema: querySchema }) { book, number }: z.infer<typeof querySchema>,
  ): Promise<Policy> {
    return this.policies.policyFor(person, book === undefined ? undefined : { book, number });
  }
}
