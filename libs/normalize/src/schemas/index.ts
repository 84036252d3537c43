export type * from './dialect';
export * from './record';
