import type { Role } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Person, PERSON_FIELDS } from './person';

@Injectable()
export class PeopleRepository {
  constructor(private readonly database: Database) {}

  /** Leaves an existing person as they are. */
  async findOrCreate(person: Omit<Person, 'id'>): Promise<Person> {
    const people = this.database.prisma.person;
    // Whoever can run the server's commands vouches for the address.
    await people.createMany({ data: { ...person, emailVerified: true }, skipDuplicates: true });
    return people.findUniqueOrThrow({ where: { email: person.email }, select: PERSON_FIELDS });
  }

  setRole(id: string, role: Role): Promise<Person> {
    return this.database.prisma.person.update({
      where: { id },
      data: { role },
      select: PERSON_FIELDS,
    });
  }
}
