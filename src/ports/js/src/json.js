const largestFile = 256 * 1024 * 1024;

/** @param {Uint8Array} bytes UTF-8, or UTF-16 with a byte order mark. */
function decode(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfeff ? "utf-16be" : mark === 0xfffe ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/**
 * The first merge conflict, comment or trailing comma, with its line. Engines differ in whether `JSON.parse` tells a
 * place at all.
 * @param {string} text
 */
function findSlip(text) {
  const lineAt = (/** @type {number} */ index) => text.slice(0, index).split("\n").length;
  const conflict = text.search(/^(<{7}|={7}|>{7}|>>>> ORIGINAL)/m);
  if (conflict >= 0) return `line ${lineAt(conflict)} is a merge conflict marker`;
  for (const { 0: found, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[/#]|,\s*[\]}]/g)) {
    if (found[0] === '"') continue;
    const slip = found[0] === "," ? "comma before the closing bracket" : "comment";
    return `line ${lineAt(index)} is not valid JSON (remove the ${slip})`;
  }
  return null;
}

/**
 * The value that text or bytes spell; any other input is taken to be that value already.
 * @param {unknown} input
 * @param {(cause: string) => Error} errorFor
 * @returns {unknown}
 */
export function readJson(input, errorFor) {
  const given = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof given !== "string" && !(given instanceof Uint8Array)) return given;
  if (given.length > largestFile) throw errorFor("the file is larger than 256 MB");
  let text;
  try {
    text = (typeof given === "string" ? given : decode(given)).replace(/^\uFEFF+/, "");
  } catch (error) {
    if (!(error instanceof TypeError)) throw errorFor("this runtime cannot decode the bytes. Give parseClip the text");
    throw errorFor("the text is not UTF-8");
  }
  if (text.includes("\0")) throw errorFor("it holds a zero byte. If it is UTF-16, give parseClip its bytes");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw errorFor(findSlip(text) ?? /** @type {Error} */ (error).message);
  }
}
