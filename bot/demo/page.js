// Makes SimCord's page behave like Discord in five ways.

const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
const composer = document.getElementById("channel-composer");

// 1. The newest message stays in view, from its top, while its pictures load.
let newest = null;
let following = false;

function follow() {
  const last = [...list.querySelectorAll("article[data-message-id]")].at(-1);
  if (last && last.dataset.messageId !== newest) {
    newest = last.dataset.messageId;
    following = true;
  }
  if (last && following) {
    requestAnimationFrame(() => last.scrollIntoView({ block: "start" }));
  }
}

new MutationObserver(follow).observe(list, { childList: true });
new ResizeObserver(follow).observe(list);
for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  timeline.addEventListener(kind, () => (following = false), { passive: true });
}

// 2. Enter sends a command that is complete. The picker would offer its choices again instead,
// refuse a choice that was typed by its name, or drop the command while the page is busy.
function sendCommand() {
  if (window.simcordPreview.pendingAction) return setTimeout(sendCommand, 50);
  composer.requestSubmit();
  refocus();
}

// The box loses the focus when the picker is taken out of it.
function refocus() {
  if (window.simcordPreview.pendingAction) return setTimeout(refocus, 50);
  if (document.activeElement === document.body) {
    document.getElementById("channel-composer-input")?.focus();
  }
}

document.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || event.isComposing || !composer.contains(event.target)) return;
    const typed = (event.target.value ?? "").trim().toLowerCase();
    const suggestions = [...document.querySelectorAll(".command-suggestion-label")];
    if (event.target.matches(".command-option-input")) {
      const moved = suggestions.length && !suggestions[0].closest(".is-active");
      const choice = suggestions.find((one) => one.textContent.toLowerCase() === typed);
      if (!suggestions.length || (choice && !moved)) {
        event.preventDefault();
        event.stopPropagation();
        choice?.click();
        sendCommand();
      }
    } else {
      const wasBusy = window.simcordPreview.pendingAction && !event.shiftKey;
      setTimeout(() => {
        const chip = composer.querySelector(".command-chip");
        const asksMore = composer.querySelector(".command-option-input, .command-file-choose");
        if (chip ? chip.textContent === typed && !asksMore : wasBusy && typed) sendCommand();
      });
    }
  },
  true,
);

// 3. An option's long description is cut short, where it would widen the picker past a phone's edge.
composer.style.gridTemplateColumns = "minmax(0, 1fr)";

// 4. A button still works if its message is redrawn while it is held down, as a round's card is.
let held = null;
list.addEventListener("pointerdown", (event) => {
  held = event.button === 0 ? event.target.closest(".component-button") : null;
});
list.addEventListener("pointerup", (event) => {
  const button = event.target.closest(".component-button");
  if (held && !held.isConnected && button?.textContent === held.textContent) button.click();
  held = null;
});

// 5. Countdowns run. SimCord words each once, when its message is drawn.
const UNITS = Object.entries({ week: 604800, day: 86400, hour: 3600, minute: 60, second: 1 });
const DATE_OR_TIME = /\d[:/]\d|\d{4}/; // The page doesn't mark which timestamps are relative.

setInterval(() => {
  const { profile, publication } = window.simcordPreview;
  if (!publication) return;
  const sinceDrawn = Date.now() - Date.parse(publication.publishedAt);
  const now = Date.parse(profile.presentationTime) + sinceDrawn;
  const wording = new Intl.RelativeTimeFormat(profile.locale, { numeric: "auto" });
  for (const time of list.querySelectorAll("time.discord-timestamp")) {
    if (DATE_OR_TIME.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - now) / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
    time.textContent = wording.format(Math.round(seconds / size), unit);
  }
}, 1000);
