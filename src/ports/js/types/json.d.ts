/**
 * The value that text or bytes spell; any other input is taken to be that value already.
 * @param {unknown} input
 * @param {(cause: string) => Error} errorFor
 * @returns {unknown}
 */
export function readJson(input: unknown, errorFor: (cause: string) => Error): unknown;
