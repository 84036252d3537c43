import { Module } from '@nestjs/common';
import { Summer } from './summer';
import { SumsRepository } from './sums.repository';

@Module({ providers: [Summer, SumsRepository] })
export class RollupsWorkerModule {}
