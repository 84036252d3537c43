/** Where the browser keeps a person's own choice of language. */
export const LANGUAGE_KEY = 'language';
