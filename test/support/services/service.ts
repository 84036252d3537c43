export interface Service {
  url: string;
  stop(): Promise<unknown>;
}

/** Each test that asks for Redis gets one of its numbered databases. */
export const REDIS_ARGS = ['--databases', '1024', '--save', ''];
