export * from './causes';
export * from './change';
export * from './effect';
export * from './savings';
