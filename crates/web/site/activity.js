// Shows what the engine is doing: its progress with a button that stops it, and then any failure.
import { element, notice } from "./elements.js";
import { Engine, Stopped } from "./engine.js";
/** @import { Replies } from "./engine.js" */

/** Work that ends sooner shows no bar, and a guess of the time left needs a second of it. In milliseconds. */
const [QUIET_START, FIRST_GUESS, REFRESH] = [250, 1000, 250];

/** Until this share of a search is done, a forecast of its time is better than its pace. */
const SHARE_THAT_SHOWS_PACE = 0.02;

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** A time in the largest unit of which it has two. @param {number} seconds @param {number} [digits] @returns {string} */
export function spellTime(seconds, digits = 0) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  const notation = seconds / length < 1e9 ? "standard" : "scientific";
  const style = /** @type {const} */ ({ style: "unit", unitDisplay: "long" });
  return (seconds / length).toLocaleString("en", { ...style, unit, notation, maximumFractionDigits: digits });
}

export class Activity {
  #engine = new Engine();
  /** Forecasts a time while the other engine works. */
  #forecaster = new Engine();
  #output;
  /** How long the latest request took. */
  seconds = 0;

  /** @param {HTMLElement} output The place of the bar, of failures and of results. */
  constructor(output) {
    this.#output = output;
  }

  /**
   * Asks the engine. After a failure or a stop there is no reply, and the output says why.
   * @template {keyof Replies} Verb
   * @param {string} doing @param {Verb} verb @param {object} [request]
   * @param {boolean} [needsForecast] Whether this is a count whose first progress comes late.
   * @returns {Promise<Replies[Verb] | undefined>}
   */
  async run(doing, verb, request, needsForecast = false) {
    const start = performance.now();
    const [bar, words] = [document.createElement("progress"), element("span", "", `${doing}…`)];
    const stop = Object.assign(element("button", "stop", "Stop"), { type: "button" });
    const working = element("div", "working", bar, words, stop);
    bar.ariaLabel = doing;
    // The words change four times a second, which a screen reader should not read out.
    words.ariaLive = "off";
    stop.addEventListener("click", () => this.show(notice("neutral", "Stopped")));
    let [share, timeOfShare, forecast] = [0, 0, 0];
    this.#forecaster.stop();
    if (needsForecast)
      this.#forecaster.ask("forecast", request).then(
        ({ seconds }) => (forecast = 1000 * seconds),
        // The count goes on without a forecast, and reports any fault of the request itself.
        () => {},
      );
    const refresh = () => {
      const elapsed = performance.now() - start;
      if (elapsed < QUIET_START) return;
      if (!working.isConnected) this.#output.replaceChildren(working);
      if (elapsed < FIRST_GUESS) return;
      words.textContent = `${doing} for ${spellTime(elapsed / 1000)}…`;
      const usesForecast = forecast > elapsed && share < SHARE_THAT_SHOWS_PACE;
      if ((share === 0 && !usesForecast) || share === 1) return;
      bar.value = share;
      // Engines report shares of the estimated cost, so the time left follows by proportion.
      const left = Math.max((usesForecast ? forecast : timeOfShare / share) - elapsed, 1000) / 1000;
      const percent = (Math.floor(1000 * share) / 10).toFixed(1);
      words.textContent = `${percent}% in ${spellTime(elapsed / 1000)}, about ${spellTime(left)} left`;
    };
    const timer = setInterval(refresh, REFRESH);
    try {
      const reply = await this.#engine.ask(verb, request, (done) => {
        [share, timeOfShare] = [done, performance.now() - start];
      });
      this.seconds = (performance.now() - start) / 1000;
      this.#output.replaceChildren();
      return reply;
    } catch (error) {
      if (!(error instanceof Stopped)) this.fail(error);
      return undefined;
    } finally {
      clearInterval(timer);
      working.remove();
    }
  }

  /** Stops any work, and shows these in its place. @param {...Node} nodes @returns {void} */
  show(...nodes) {
    this.#engine.stop();
    this.#forecaster.stop();
    this.#output.replaceChildren(...nodes);
  }

  /** @param {unknown} error @returns {void} */
  fail(error) {
    this.show(notice("wrong", "That did not work", error instanceof Error ? error.message : String(error)));
  }
}
