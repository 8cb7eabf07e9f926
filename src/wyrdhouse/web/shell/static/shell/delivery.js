// This module posts one tap, and reports what came of it.

import { parse } from "./page.js";

const TIMEOUT = 30000;

/**
 * Resolves to null if our server did not answer, in which case it may have acted or not. Otherwise:
 *   cause     why it did not act, if it did not
 *   onward    the address of another page to go to
 *   version   the page to show
 */
export async function deliver(address, body) {
  let reply, text;
  try {
    const signal = AbortSignal.timeout?.(TIMEOUT);
    reply = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true" }, signal });
    text = await reply.text();
  } catch {
    return null;
  }
  const onward = reply.headers.get("HX-Redirect");
  if (onward) return { onward };

  const version = parse(text);
  if (!version.getElementById("page")) {
    // The reply is not ours: a proxy's server may be down, or the Wi-Fi may show its sign-in page.
    if (reply.ok || reply.status >= 500) return null;
    return { cause: version.title || text || reply.statusText };
  }
  if (reply.ok || reply.redirected) return { version };
  const cause = version.querySelector("[data-cause]")?.textContent ?? version.title;
  return [422, 429].includes(reply.status) ? { cause, version } : { cause };
}
