/** HTTP client. URLs are relative, so they include the secret path prefix. */

/** A response with an error status. Any other error means that the server is unreachable. */
export class HttpError extends Error {}

/** The plan that this tab shows is no longer the open one. */
export class PlanClosedError extends HttpError {}

const GONE = 410;

/** @type {{plan?: string}} Every request names the plan that this tab shows, once that is known. */
const planQuery = {};

/** @param {string} id Empty on the start screen. */
export function setPlanId(id) {
  planQuery.plan = id;
}

/**
 * @param {string} action
 * @param {Record<string, string | number>} [query]
 * @param {RequestInit} [options]
 */
export async function get(action, query = {}, options = {}) {
  const parameters = Object.entries({ ...query, ...planQuery }).map(([key, value]) => [key, String(value)]);
  const response = await fetch(`${action}?${new URLSearchParams(parameters)}`, options);
  if (!response.ok) throw new (response.status === GONE ? PlanClosedError : HttpError)(await response.text());
  return response;
}

/**
 * For data that a view can do without. The verdict reports any error.
 *
 * @param {string} action
 * @param {Record<string, string | number>} query
 * @returns {Promise<any>} Undefined if the request fails.
 */
export function getJson(action, query) {
  return get(action, query).then(
    (response) => response.json(),
    () => undefined,
  );
}

export async function closePlan() {
  await post("close", {});
  setPlanId("");
}

/**
 * @param {string} action
 * @param {object} request
 */
export function post(action, request) {
  const body = JSON.stringify(request);
  // A browser finishes a small request even if the tab is closed.
  return get(action, {}, { method: "POST", body, keepalive: action === "change" && body.length < 15000 });
}

/**
 * @param {File} file
 * @returns {Promise<string>} The name that it has on the server.
 */
export async function upload(file) {
  return (await (await get("file", { name: file.name }, { method: "POST", body: file })).json()).name;
}

/**
 * Wraps `task` so that runs never overlap. All calls during a run are coalesced into one further run.
 *
 * @param {() => Promise<void>} task
 */
export function coalesceCalls(task) {
  /** @type {Promise<void> | undefined} */
  let running;
  let isPending = false;
  const loop = async () => {
    try {
      while (isPending) {
        isPending = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isPending = true;
    return (running ??= loop());
  };
}
