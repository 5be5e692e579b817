// Reloading the page around a frame takes the frame back to its first address. This goes on to the
// problem that the student had reached from there.

import { recall, remember } from "./storage.js";

const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
const key = `embedded ${frames.indexOf(window)} ${location.pathname}`;
const here = location.pathname + location.search;
const earlier = recall(key);

if (document.referrer.startsWith(location.origin + location.pathname)) {
  remember(key, { ...earlier, shown: here });
} else if (earlier?.first === here && earlier.shown !== here) {
  location.replace(earlier.shown);
} else {
  remember(key, { first: here, shown: here });
}
