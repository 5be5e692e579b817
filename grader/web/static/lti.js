// What LTI asks of the browser, and the picker's previews.

const STORAGE_TIMEOUT_MS = 2000;

// Canvas's mobile apps never reply, and its rich editor may lack the frame.
function askPlatform({ frame, origin, key }, subject, details) {
  const host = window.parent === window ? window.opener : window.parent;
  const target = frame === "_parent" ? host : host.frames[frame];
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return new Promise((resolve, reject) => {
    addEventListener("message", (event) => {
      const reply = event.data;
      if (event.origin !== origin || reply?.message_id !== id) return;
      if (reply.subject !== `${subject}.response`) return;
      if (reply.error) reject(reply.error);
      else resolve(reply.value);
    });
    setTimeout(reject, STORAGE_TIMEOUT_MS);
    target.postMessage({ subject, message_id: id, key, ...details }, origin);
  });
}

async function useStorage(form) {
  const { proof, onward } = form.dataset;
  try {
    if (proof) {
      await askPlatform(form.dataset, "lti.put_data", { value: proof });
      location.replace(onward);
    } else {
      form.elements.proof.value = (await askPlatform(form.dataset, "lti.get_data")) ?? "";
      await askPlatform(form.dataset, "lti.put_data", { value: null }).catch(() => null); // Its room is small.
      form.submit();
    }
  } catch {
    giveUp(form);
  }
}

function giveUp(waiting) {
  waiting.hidden = true;
  document.getElementById("fallback").hidden = false;
}

// Without a cookie, the platform keeps the launch key, and this page adds it to what it sends.
async function carryKey({ dataset }) {
  const { key, value } = dataset;
  addEventListener("formdata", ({ target, formData }) => {
    const isOwn = new URL(target.getAttribute("action") ?? "", location).origin === location.origin;
    if (isOwn && target.method === "post") formData.set(key, value);
  });
  const plainFetch = fetch;
  window.fetch = (url, options) => plainFetch(url, { ...options, headers: { ...options?.headers, [key]: value } });
  await askPlatform(dataset, "lti.put_data", { value }).catch(() => null);
}

// A link can carry no key, so its page is asked for again with a ticket that is good once.
async function fetchKey(waiting) {
  const url = new URL(location);
  try {
    const key = await askPlatform(waiting.dataset, "lti.get_data");
    const body = new URLSearchParams({ key, pass: url.searchParams.get("pass") });
    const reply = await fetch(waiting.dataset.tickets, { method: "POST", body });
    url.searchParams.set("ticket", (await reply.json()).ticket);
    location.replace(url);
  } catch {
    giveUp(waiting);
  }
}

async function showSample(details) {
  if (!details.open) return;
  const box = details.querySelector(".sample");
  const reply = await fetch(details.dataset.sample).catch(() => null);
  if (reply?.ok) box.innerHTML = await reply.text();
  else box.textContent = "The preview could not be loaded. Close it and try again.";
}

document.querySelectorAll("#storage").forEach(useStorage);
document.querySelectorAll("#stored-key").forEach(carryKey);
document.querySelectorAll("#fetch-key").forEach(fetchKey);
document.querySelector("[data-submits-itself]")?.submit();
for (const details of document.querySelectorAll("[data-sample]")) {
  details.addEventListener("toggle", () => showSample(details));
}
if (document.querySelector("[data-ends-registration]")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
