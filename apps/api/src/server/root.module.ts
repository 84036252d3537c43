import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { CONFIG, type Config } from '../config/config';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { INSTALLATION, type Installation } from '../team/installation';

/** What is opened before Nest starts and closed after it stops. Any provider may inject these. */
export interface Foundation {
  config: Config;
  log: Log;
  database: Database;
  installation: Installation;
}

@Module({})
export class RootModule {
  static of({ config, log, database, installation }: Foundation, features: Type[]): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: Log, useValue: log },
      { provide: Database, useValue: database },
      { provide: INSTALLATION, useValue: installation },
    ];
    return { module: RootModule, global: true, imports: features, providers, exports: providers };
  }
}
