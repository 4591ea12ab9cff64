// Begins the page's script. The exporter wraps each module in a function, and turns its imports into calls of `link`.
/* exported link */

/** @type {Record<string, () => object>} */
const modules = {};
/** @type {Map<string, {found?: object, waiting: ((found: object) => void)[]}>} */
const linked = new Map();

/** In a ring of imports, `take` has to wait until the module has run. @param {string} name @param {(found: object) => void} take */
function link(name, take) {
  const known = linked.get(name);
  if (known?.found) return take(known.found);
  if (known) return void known.waiting.push(take);
  const waiting = [take];
  linked.set(name, { waiting });
  const found = modules[name]();
  linked.set(name, { found, waiting: [] });
  for (const each of waiting) each(found);
}
