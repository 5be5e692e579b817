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
      form.submit();
    }
  } catch {
    form.hidden = true;
    document.getElementById("fallback").hidden = false;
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
document.querySelector("[data-submits-itself]")?.submit();
for (const details of document.querySelectorAll("[data-sample]")) {
  details.addEventListener("toggle", () => showSample(details));
}
if (document.querySelector("[data-ends-registration]")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
