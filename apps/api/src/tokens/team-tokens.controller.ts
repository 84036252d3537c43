import {
  type CreatedToken,
  createdTokenSchema,
  type TeamTokenList,
  teamTokenListSchema,
  type TokenName,
  tokenNameSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpStatus,
  NotFoundException,
  Param,
  Post,
} from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import { PeopleService } from '../people/people.service';
import type { Person } from '../people/person';
import { TokensService } from './tokens.service';

/** Admins can revoke anyone's token, but can make none that would act as another person. */
@Controller('api/v1')
export class TeamTokensController {
  constructor(
    private readonly tokens: TokensService,
    private readonly people: PeopleService,
  ) {}

  @Get('team-tokens')
  @Allow('admin')
  @Replies("Everyone's tokens, newest first", teamTokenListSchema)
  async list(): Promise<TeamTokenList> {
    return { tokens: await this.tokens.listForAdmins() };
  }

  @Delete('team-tokens/:id')
  @Allow('admin')
  @Replies("Revoke anyone's token", null, HttpStatus.NO_CONTENT)
  async revoke(@Caller() admin: Person, @Param('id') id: string): Promise<void> {
    const found = await this.tokens.revoke(admin, 'anyone', id);
    if (!found) throw new NotFoundException(t('There is no such token.'));
  }

  @Post('service-accounts/:id/tokens')
  @Allow('admin')
  @Replies('Create a ship token for a service account', createdTokenSchema, HttpStatus.CREATED)
  async create(
    @Caller() admin: Person,
    @Param('id') id: string,
    @Body({ schema: tokenNameSchema }) { name }: TokenName,
  ): Promise<CreatedToken> {
    return this.tokens.create(admin, await this.people.serviceAccount(id), { name, scope: 'ship' });
  }
}
