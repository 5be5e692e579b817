// Sends a form and shows the reply's form in its place, so that the browser's history gains no
// page that would have to be sent again.

let latest = 0;

// Returns the new form; null if the reply has none; undefined if a later request overtook this one.
export async function refresh(form, body = new FormData(form)) {
  const request = ++latest;
  body.delete("form_id");
  form.ariaBusy = "true";
  // Buttons named "action" hide the form's own property.
  const html = await fetch(form.getAttribute("action"), { method: "POST", body })
    .then((reply) => reply.text())
    .catch(() => "");
  if (request !== latest) return undefined;
  form.ariaBusy = "false";
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById(form.getAttribute("id"));
  if (!fresh) return null;
  const focused = document.activeElement.id;
  form.replaceWith(fresh);
  document.getElementById(focused)?.focus({ preventScroll: true });
  return fresh;
}
