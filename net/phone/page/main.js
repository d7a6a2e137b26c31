// Gets the phone to its seat and keeps it there. game/table/phones/page_messages.py defines what
// the host and the page say to each other.

import { Connection } from "./connection.js";
import { Screen } from "./screen.js";
import { Sounds } from "./sounds.js";
import { browserSecret, isForgetful, keep, recall } from "./storage.js";
import { watchTouches } from "./touches.js";

const RETRY_MILLISECONDS = 700;
const LOOKING = "Looking for the table...\nStay on the same Wi-Fi as the host's computer.";
const UNANSWERED = "The table did not answer. Check that you are on the host's Wi-Fi, and try again.";
const OPTIONAL_PARTS = ["fields", "sit", "claim", "again", "cancel"];

const part = (id) => document.getElementById(id);
const screen = new Screen(part("stage"), part("picture"));
const sounds = new Sounds();
let connection = null;
let retryTimer = null;
let drawing = Promise.resolve();
let needsCode = false;
let tableAway = ""; // What the host said on closing a table that may be continued.

function showPanel(words, parts = [], isFault = false) {
  part("words").textContent = words;
  part("words").classList.toggle("fault", isFault);
  for (const id of OPTIONAL_PARTS) part(id).hidden = !parts.includes(id);
  part("code-label").hidden = !needsCode;
  part("forgetful").hidden = !isForgetful();
  part("panel").hidden = false;
}

function showForm(fault = "", mayClaim = false) {
  const what = needsCode ? "your name, and the code beneath the host's QR code" : "your name";
  part("stage").hidden = true;
  showPanel(fault || `Type ${what}.`, ["fields", "sit", mayClaim && "claim"], Boolean(fault));
  const field = part(part("name").value && needsCode && !mayClaim ? "code" : "name");
  field.focus();
  if (field.id === "code") field.select(); // What is typed replaces a wrong or an old code.
}

function disconnect() {
  clearTimeout(retryTimer);
  connection?.close();
  connection = null;
}

// Without what was typed, this only asks to go back to the table. So no code is ever sent twice.
function connect(typed = null) {
  disconnect();
  const hello = {
    type: "Hello",
    browser: browserSecret(),
    stored: recall("stored"),
    link: location.hash.slice(1, 100),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    ...typed,
  };
  let isAnswered = false;
  const onMessage = (message) => {
    isAnswered = true;
    take(message);
  };
  const onLost = () => (typed && !isAnswered ? showForm(UNANSWERED) : retry());
  connection = new Connection(hello, onMessage, onLost);
}

function retry() {
  disconnect();
  showPanel(tableAway || LOOKING);
  retryTimer = setTimeout(connect, RETRY_MILLISECONDS);
}

function take(message) {
  const [kind, content] = [String.fromCharCode(message[0]), message.subarray(1)];
  if (kind === "P") {
    const from = connection;
    drawing = drawing.then(() => present(content, from)).catch(() => from.lose());
  } else if (kind === "K") {
    keep("stored", new TextDecoder().decode(content));
    connection.send({ type: "Stored" });
  } else {
    follow(JSON.parse(new TextDecoder().decode(content)));
  }
}

async function present(content, from) {
  const lineEnd = content.indexOf(10);
  const picture = content.subarray(lineEnd + 1);
  if (picture.length) await screen.draw(picture);
  if (from !== connection) return;
  if (picture.length) [part("stage").hidden, part("panel").hidden] = [false, true];
  for (const name of new TextDecoder().decode(content.subarray(0, lineEnd)).split(" ")) {
    sounds.play(name);
  }
  from.send({ type: "Drawn" });
}

function follow(answer) {
  tableAway = answer.retry ? answer.text : "";
  if (answer.type === "Wait") return showPanel(answer.text, [answer.may_cancel && "cancel"]);
  if (answer.retry) return retry();
  disconnect();
  if (answer.type === "Goodbye") return showPanel(answer.text, ["again"]);
  needsCode = answer.needs_code;
  part("name").value ||= answer.name;
  showForm(answer.text, answer.may_claim);
}

function sitDown(claimsName) {
  if (needsCode && !part("code").value.trim()) return showForm("Type the code too.");
  document.activeElement.blur(); // The keyboard goes.
  showPanel("Asking the table...");
  connect({ name: part("name").value, code: part("code").value, claims_name: claimsName });
}

function comeBack() {
  showPanel(LOOKING);
  connect();
}

function fillScreen() {
  if (matchMedia("(pointer: coarse)").matches && !document.fullscreenElement) {
    document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
  }
}

function start() {
  part("form").onsubmit = (event) => {
    event.preventDefault();
    fillScreen();
    sitDown(false);
  };
  part("claim").onclick = () => sitDown(true);
  part("again").onclick = part("cancel").onclick = window.onhashchange = comeBack;
  for (const kind of ["pointerup", "touchend", "submit"]) {
    document.addEventListener(kind, () => sounds.wake());
  }
  watchTouches(part("stage"), (event) => screen.placeOf(event), (touch) => connection?.send(touch));
  connect();
}

if (window.DecompressionStream) start();
