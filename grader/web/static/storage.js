// What is kept for as long as the tab is open. A frame on another site may be refused storage.

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

// `null` forgets.
export function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

export function forgetAll() {
  try {
    sessionStorage.clear();
  } catch {
    // Then nothing was kept.
  }
}
