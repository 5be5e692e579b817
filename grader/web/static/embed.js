// Reloading the page around a frame asks for the frame's first address again. If that has no seed,
// the server draws new numbers, and this goes back to the problem that was being worked on.

import { recall, remember } from "./storage.js";

const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
const key = `embedded ${frames.indexOf(window)} ${location.pathname}`;
const here = location.pathname + location.search;
const earlier = recall(key);
const cameFromWithin = document.referrer.startsWith(location.origin + location.pathname);

if (cameFromWithin) {
  if (earlier) remember(key, { ...earlier, shown: here });
} else if (location.hash === "#drawn") {
  const asked = location.search.replace(/seed=\d+/, "");
  if (earlier?.asked === asked && earlier.shown !== here) location.replace(earlier.shown);
  else remember(key, { asked, shown: here });
}
