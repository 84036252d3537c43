import { BadRequestException, StandardSchemaValidationPipe } from '@nestjs/common';

/** Parses each `@Body` and `@Query` with the zod schema that it names. */
export class ValidationPipe extends StandardSchemaValidationPipe {
  constructor() {
    super({
      exceptionFactory: (issues) =>
        new BadRequestException(this.formatIssueMessages(issues.slice(0, 1)).join()),
    });
  }
}
