const largestFile = 256 * 1024 * 1024;

/**
 * By hand, since some engines' script runtimes have no TextDecoder.
 * @param {Uint8Array} bytes UTF-8, or UTF-16 with a byte order mark.
 */
function decode(bytes) {
  const bigEndian = bytes[0] === 0xfe && bytes[1] === 0xff;
  const wide = bigEndian || (bytes[0] === 0xff && bytes[1] === 0xfe);
  const high = bigEndian ? 0 : 1;
  const units = wide
    ? Uint16Array.from({ length: bytes.length >> 1 }, (_, i) => 256 * bytes[2 * i + high] + bytes[2 * i + 1 - high])
    : bytes;
  let text = "";
  for (let at = 0; at < units.length; at += 4096) text += String.fromCharCode(...units.subarray(at, at + 4096));
  if (wide) return text;
  return text.replace(/[\x80-\xff]+/g, (run) =>
    decodeURIComponent(run.replace(/./g, (byte) => `%${byte.charCodeAt(0).toString(16)}`)),
  );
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
  } catch {
    throw errorFor("the text is not UTF-8");
  }
  if (text.includes("\0")) throw errorFor("it holds a zero byte. If it is UTF-16, give parseClip its bytes");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw errorFor(findSlip(text) ?? /** @type {Error} */ (error).message);
  }
}
