// The address follows the search, so that Back from an article finds it as it was left.
"use strict";

document.addEventListener("htmx:afterSwap", ({ detail }) => history.replaceState(null, "", detail.xhr.responseURL));
