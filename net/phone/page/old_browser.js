// Tells a browser that it is too old. This is in old JavaScript, since it may not read the rest.

if (!window.DecompressionStream) {
  document.getElementById("words").textContent =
    "This browser is too old for Facedown. An iPhone needs iOS 16.4 or later.";
}
