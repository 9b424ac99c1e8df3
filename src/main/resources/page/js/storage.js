/** Browser storage, which may be switched off or full. The page then works on, and only forgets more. */

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @type {<T>(area: StorageArea, name: string, fallback: T) => T} */
export function load(area, name, fallback) {
  try {
    return JSON.parse(window[area].getItem(`gridsolver.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Returns whether the value was stored.
 * @type {(area: StorageArea, name: string, value: unknown) => boolean}
 */
export function save(area, name, value) {
  try {
    window[area].setItem(`gridsolver.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
