// Reports each finger on the picture, and keeps the browser from acting on it.

const MOVE_MILLISECONDS = 33;

export function watchTouches(stage, placeOf, report) {
  const fingers = new Map();
  const unsentMoves = new Map();
  let moveTimer = null;

  function sendMoves() {
    moveTimer = unsentMoves.size ? setTimeout(sendMoves, MOVE_MILLISECONDS) : null;
    unsentMoves.forEach((touch) => report(touch));
    unsentMoves.clear();
  }

  function touchOf(phase, event) {
    return { type: "Touch", phase, finger: fingers.get(event.pointerId), ...placeOf(event) };
  }

  function lift(phase, event) {
    if (!fingers.has(event.pointerId)) return;
    if (unsentMoves.has(event.pointerId)) report(unsentMoves.get(event.pointerId));
    report(touchOf(phase, event));
    unsentMoves.delete(event.pointerId);
    fingers.delete(event.pointerId);
  }

  stage.addEventListener("pointerdown", (event) => {
    let finger = 0;
    while ([...fingers.values()].includes(finger)) finger++;
    fingers.set(event.pointerId, finger);
    stage.setPointerCapture(event.pointerId);
    report(touchOf("down", event));
  });
  stage.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    unsentMoves.set(event.pointerId, touchOf("move", event));
    if (!moveTimer) sendMoves();
  });
  stage.addEventListener("pointerup", (event) => lift("up", event));
  stage.addEventListener("pointercancel", (event) => lift("cancel", event));

  // Safari zooms, selects and magnifies in spite of the style sheet, unless these are refused.
  for (const kind of ["touchstart", "touchmove", "contextmenu", "gesturestart", "dblclick"]) {
    stage.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
}
