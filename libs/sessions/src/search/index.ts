export { type FileTouch, touchesOf } from './file-history';
export { fold, foldPath } from './fold';
export { asksForMessages, contains, flagHit, type Hit, matchesPath, searchSession } from './match';
export { type Caption, type Outline, outlineOf, type Traits } from './outline';
export { emptyQuery, parseQuery, type Query, QueryError } from './query';
export { openingLine, openingOf, withIsoTime } from './replies';
export { patternOf, snippetOf } from './snippet';
