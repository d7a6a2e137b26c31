// Keeps the browser's secret, and the text with its tickets. A browser that refuses to store
// them still has them until the page closes.

const unstored = new Map();

export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function keep(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export const isForgetful = () => unstored.size > 0;

export function browserSecret() {
  if (!/^[0-9a-f]{64}$/.test(recall("browser"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
    keep("browser", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("browser");
}
