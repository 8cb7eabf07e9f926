// A link to a rule unfolds it.

function unfoldTarget() {
  const rule = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (rule?.matches("details")) rule.open = true;
}

addEventListener("hashchange", unfoldTarget);
unfoldTarget();
