/** Browser storage, which may be switched off or full. The page then works on, and only forgets more. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {<T>(store: Store, name: string, fallback: T) => T} */
export function recall(store, name, fallback) {
  try {
    return JSON.parse(window[store].getItem(`gridsolver.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @type {(store: Store, name: string, value: unknown) => void} */
export function remember(store, name, value) {
  try {
    window[store].setItem(`gridsolver.${name}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not store ${name}.`, error);
  }
}
