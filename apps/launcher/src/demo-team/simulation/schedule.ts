import type { Model } from '../cast/models';
import type { Agent, Person } from '../cast/people';
import { BRANCHES } from '../cast/phrases';
import type { Repository } from '../cast/repositories';
import { type Client, clientOn, isDayOff, modelOn } from '../cast/story';
import { Random } from '../random';
import { DAY, HOUR, MINUTE } from '../time';
import { Text } from './text';

const RARE_WEEKEND_CHANCE = 0.04;
const WEEKDAY_CHANCE = 0.94;
const DAYS_ON_A_BRANCH = 5;

export interface SessionPlan {
  seed: string;
  person: Person;
  storyDay: number;
  startedAt: number;
  /** The session ends with the turn that reaches this many. */
  requests: number;
  agent: Agent;
  client: Client;
  model: Model;
  repository: Repository;
  branch: string;
}

/** The sessions that a person starts on one day. No other day has any bearing on them. */
export function planDay(person: Person, day: number, dayZero: number): SessionPlan[] {
  const random = new Random(person.handle, day);
  const storyDay = day - dayZero;
  const plans: SessionPlan[] = [];

  // A day's work varies far less than a session's length, so the one is split into the other.
  let remaining = workload(person, day, storyDay, random);
  while (remaining > 0) {
    const requests = random.around(person.requestsPerDay, 1.3, remaining);
    const { agent, model } = random.weighted(person.setups);
    const repository = random.weighted(person.repositories);
    const intoDay = random.between(-30 * MINUTE, plans.length === 0 ? 2 * HOUR : 7 * HOUR);
    plans.push({
      seed: random.hex(32),
      person,
      storyDay,
      startedAt: day * DAY + person.startHour * HOUR + intoDay,
      requests,
      agent,
      client: clientOn(agent, storyDay - person.updateLag),
      model: modelOn(model, storyDay - person.updateLag),
      repository,
      branch: branchOf(person, repository, day),
    });
    remaining -= requests;
  }
  return plans;
}

function workload(person: Person, day: number, storyDay: number, random: Random): number {
  const { away, requestsPerDay, weekendChance = RARE_WEEKEND_CHANCE } = person;
  if (away && storyDay >= away.from && storyDay <= away.to) return 0;
  if (isDayOff(day, storyDay)) {
    return random.chance(weekendChance) ? random.around(requestsPerDay * 0.3, 0.5) : 0;
  }
  return random.chance(WEEKDAY_CHANCE) ? random.around(requestsPerDay, 0.35) : 0;
}

function branchOf(person: Person, repository: Repository, day: number): string {
  const random = new Random(person.handle, repository.name, Math.floor(day / DAYS_ON_A_BRANCH));
  return random.chance(0.15) ? 'main' : new Text(repository, random).oneOf(BRANCHES);
}
