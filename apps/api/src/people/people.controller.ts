import {
  type ActiveChange,
  activeChangeSchema,
  type ListedPerson,
  listedPersonSchema,
  type NewServiceAccount,
  newServiceAccountSchema,
  type PeopleList,
  peopleListSchema,
  type RoleChange,
  roleChangeSchema,
  type Viewer,
  viewerSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  Body,
  ConflictException,
  Controller,
  Get,
  HttpStatus,
  Param,
  Post,
  Put,
} from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import { PeopleService } from './people.service';
import type { Person } from './person';

@Controller('api/v1')
export class PeopleController {
  constructor(private readonly people: PeopleService) {}

  @Get('me')
  @Allow('reader')
  @Replies('Who is asking', viewerSchema)
  me(@Caller() { email, name, role }: Person): Viewer {
    return { email, name, role };
  }

  @Get('people')
  @Allow('admin')
  @Replies('People and service accounts, by address', peopleListSchema)
  async list(): Promise<PeopleList> {
    return { people: await this.people.list() };
  }

  @Put('people/:id/role')
  @Allow('admin')
  @Replies("Change a person's role", null, HttpStatus.NO_CONTENT)
  async setRole(
    @Caller() admin: Person,
    @Param('id') id: string,
    @Body({ schema: roleChangeSchema }) { role }: RoleChange,
  ): Promise<void> {
    await this.people.setRole(admin, await this.people.byId(id), role);
  }

  @Put('people/:id/active')
  @Allow('admin')
  @Replies('Deactivate or reactivate a person or service account', null, HttpStatus.NO_CONTENT)
  async setActive(
    @Caller() admin: Person,
    @Param('id') id: string,
    @Body({ schema: activeChangeSchema }) { active }: ActiveChange,
  ): Promise<void> {
    await this.people.setActive(admin, await this.people.byId(id), active);
  }

  @Post('service-accounts')
  @Allow('admin')
  @Replies('Add a service account', listedPersonSchema, HttpStatus.CREATED)
  async addServiceAccount(
    @Caller() admin: Person,
    @Body({ schema: newServiceAccountSchema }) { name }: NewServiceAccount,
  ): Promise<ListedPerson> {
    const { account, isNew } = await this.people.enrolService(admin, name);
    if (!isNew) throw new ConflictException(t('name: is taken by another service account'));
    return account;
  }
}
