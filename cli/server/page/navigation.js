// Addresses within the page.

import { query } from "./api.js";

export const address = (path, asked = {}) => `#/${path}${query(asked)}`.replace(/\?$/, "");

/** Shows the view afresh, even if it is the present one. */
export function go(path, asked) {
  if (location.hash === address(path, asked)) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address(path, asked);
}

/** Keeps the address in step with a view that has changed itself. */
export const note = (path, asked) => history.replaceState(null, "", address(path, asked));
