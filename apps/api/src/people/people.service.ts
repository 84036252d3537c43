import type { Role } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { PeopleRepository } from './people.repository';
import type { Person } from './person';

@Injectable()
export class PeopleService {
  constructor(private readonly people: PeopleRepository) {}

  /** Finds or creates a person who has at least the given role. It never demotes. */
  async enrol(email: string, role: Role = 'member'): Promise<Person> {
    const name = email.slice(0, email.indexOf('@'));
    const person = await this.people.findOrCreate({ email, name, role });
    const isPromotion = role === 'admin' && person.role !== 'admin';
    return isPromotion ? this.people.setRole(person.id, role) : person;
  }
}
