export type * from './dialect';
export type * from './instructions';
export * from './record';
