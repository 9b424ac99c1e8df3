/** Keeps one request of a kind alive: starting another aborts it, so a slow reply never overwrites a newer one. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(error: Error) => void} onError not called for work that was superseded
   */
  async run(work, onError) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) onError(/** @type {Error} */ (error));
    }
  }
}
