// The page's side of the engine. `../src/` has the other side of these types.
import { byId } from "../../explorer/page/dom.js";
import { unpacked } from "./packed.js";
/** @import { Hint } from "../../explorer/page/host.js" */
/** @import { Sketch } from "./grid.js" */

/**
 * The reply to each verb.
 * @typedef {object} Replies
 * @property {{page: string}} explore
 * @property {{text?: string, remark?: string, sketch?: Sketch, svg?: string, warnings: string[]}} solve
 * @property {{counts: string[], method?: string, kernel?: string, remark?: string, warnings: string[]}} count
 * @property {{seconds: number}} forecast
 * @property {{text: string}} generate
 * @property {{sketch?: Sketch, stars: number, difficulty?: string, isUnique: boolean, refutation?: string,
 *   warnings: string[]}} inspect
 * @property {{page: string}} game
 * @property {Hint} hint
 * @property {{puzzles: string, key: string}} sheet
 * @property {{verdict: "right" | "wrong" | "unjudged", message: string, notes: string[], number?: number,
 *   sketch?: Sketch, svg?: string, cause?: string, page?: string}} check
 */

/** The failure of a request that the user has stopped, or that a later one has replaced. */
export class Stopped extends Error {}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  try {
    return await WebAssembly.compile(await unpacked("engine").arrayBuffer());
  } catch (cause) {
    throw new Error(`this browser cannot run the engine, which needs WebAssembly with SIMD (${cause})`);
  }
}

/** The engine is compiled when it is first needed, which the tour does not. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
const WORKER_ADDRESS = URL.createObjectURL(
  new Blob([byId("worker").textContent], { type: "text/javascript" }),
);

/** @param {WebAssembly.Module} module @returns {Worker} */
function startWorker(module) {
  const worker = new Worker(WORKER_ADDRESS);
  worker.postMessage(module);
  return worker;
}

/** A worker that answers one request at a time. A new request stops the one before it. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** Fails the request that is being answered. @type {((error: Error) => void) | undefined} */
  #reject;

  /**
   * @template {keyof Replies} Verb
   * @param {Verb} verb @param {object} [request] @param {(share: number) => void} [onProgress]
   * @returns {Promise<Replies[Verb]>}
   */
  ask(verb, request, onProgress) {
    return /** @type {Promise<Replies[Verb]>} */ (this.#send({ ...request, verb }, onProgress));
  }

  /** The text of a file, in any encoding that the command reads. @param {Uint8Array} bytes @returns {Promise<string>} */
  decode(bytes) {
    return /** @type {Promise<string>} */ (this.#send(bytes));
  }

  /** @param {Error} [reason] @returns {void} */
  stop(reason = new Stopped()) {
    if (!this.#reject) return;
    this.#reject(reason);
    this.#worker?.terminate();
    this.#worker = this.#reject = undefined;
  }

  /** @param {object} message @param {(share: number) => void} [onProgress] @returns {Promise<unknown>} */
  #send(message, onProgress) {
    this.stop();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      /** @param {WebAssembly.Module} module */
      const post = (module) => {
        // The request may have been stopped while the engine was compiled.
        if (this.#reject !== reject) return;
        const worker = (this.#worker ??= startWorker(module));
        worker.onerror = () => this.stop(new Error("the browser did not start the engine"));
        worker.onmessage = ({ data }) => {
          if (this.#reject !== reject) return;
          if ("share" in data) return onProgress?.(data.share);
          if ("crash" in data)
            return this.stop(new Error(`the engine failed, and may have run out of memory (${data.crash})`));
          this.#reject = undefined;
          if ("refusal" in data) reject(new Error(data.refusal));
          else resolve(data.reply);
        };
        worker.postMessage(message);
      };
      (compiled ??= compile()).then(post).catch((error) => this.stop(error));
    });
  }
}
