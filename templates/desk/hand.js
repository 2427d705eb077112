// Draws the state that the server sends, and turns clicks and typing into changes.
"use strict";

const go = (cursor) => submit({ cursor });
const set = (field, value) => ({ do: "set", field, value });

function refuse(why) {
  $("#said").textContent = why;
  $("#said").className = "refused";
  if (!desk.state?.seats) alarm(why);
  showHand();
}

// A file that cannot be opened gets its message, and no controls.
function showHand() {
  for (const part of $$("main, #undo, #redo, .printing, #saved")) part.hidden = !desk.state;
}

function draw() {
  const { state } = desk;
  showHand();
  const cardHadFocus = Boolean(document.activeElement.closest(".felt"));
  document.title = $("#name").textContent = state.title;
  $("#undo").disabled = !desk.past.length;
  $("#redo").disabled = !desk.future.length;
  fill($("#text"), "text", state.text.replace(/\r\n?/g, "\n"));
  drawFaults(state);
  for (const part of $$(".needs-hand")) part.hidden = !state.seats;
  for (const pdf of $$("[data-edition]")) pdf.disabled = !state.sound;
  if (state.seats) {
    drawFelt(state);
    drawTricks(state);
    drawFields(state);
  } else {
    $("#as-text").open = true;
  }
  if (cardHadFocus) ($(".felt .face[aria-disabled=false]") || $("#before")).focus();
  // The page and the coach take longer, and wait for a pause.
  clearTimeout(desk.pause);
  desk.pause = setTimeout(() => [drawPreview(state), drawCoach(state)], 250);
}

function fill(input, field, value) {
  if (!isTyping(field) && input.value !== value) input.value = value;
}

function drawFaults({ diagnostics, version }) {
  const faults = diagnostics.map((fault, nth) => {
    const box = make("div", `fault ${fault.severity}`);
    const where = (place) => `${place.message} (${words.line} ${place.line})`;
    box.append(make("b", "", where(fault)));
    box.append(...[...fault.related.map(where), ...fault.hints].map((text) => make("p", "", text)));
    fault.repairs.forEach(({ message }, repair) => {
      const change = { do: "repair", fault: nth, repair };
      // The numbers are only good for the text that they were found in.
      const mend = () => !waiting() && version === desk.state.version && submit({ change });
      box.append(button("", message, mend));
    });
    return box;
  });
  $("#faults").replaceChildren(...faults);
}

function drawFelt(state) {
  state.seats.forEach((seat, place) => {
    const suits = [..."SHDC"].map((suit) => {
      const row = make("div", "row");
      for (const [code, legal] of seat.cards.filter(([code]) => code[0] === suit)) {
        const card = cardButton(code, () => submit({ change: { do: "play", card: code } }));
        card.setAttribute("aria-disabled", !legal);
        card.tabIndex = seat.turn ? 0 : -1;
        row.append(card);
      }
      return row;
    });
    const element = $(`.seat.${PLACES[place]}`);
    element.classList.toggle("turn", seat.turn);
    element.setAttribute("aria-label", seat.name);
    element.replaceChildren(make("p", "name", seat.name), ...suits);
    if (seat.untold) element.append(make("p", "hint", `+${seat.untold} ${words.untold}`));
  });
  const spots = state.spots.map((spot, n) => spotAt(n, spot, state.seats[n].name, words.led));
  $(".middle").replaceChildren(...spots);
  $(".so-far").textContent = state.count;
  $(".setting").textContent = state.setting.join("\n");
  $("#playing").classList.toggle("imagined", Boolean(state.outer));
  $("#said").textContent = state.turn;
  $("#said").className = "";
  for (const step of ["before", "after"]) $(`#${step}`).setAttribute("aria-disabled", !state[step]);
}

function drawTricks(state) {
  const rows = state.tricks.map((trick, nth) => {
    const row = make("li");
    const step = button(trick.noted ? "noted" : "", "", () => go(trick.cursor));
    step.append(make("b", "", trick.number));
    for (const card of trick.cards) step.append(" ", make("span", /[♥♦]/.test(card) ? "red" : "", card));
    if (nth === state.cursor[1]) step.setAttribute("aria-current", "step");
    row.append(step);
    for (const [heading, cursor] of trick.whatIfs) {
      row.append(button("branch", `${words.whatIf} ${heading}`, () => go(cursor)));
    }
    return row;
  });
  const hadFocus = $("#tricks").contains(document.activeElement);
  $("#tricks").replaceChildren(...rows);
  if (hadFocus) $("#tricks [aria-current]")?.focus();
}

function drawFields(state) {
  for (const input of $$("[data-field]")) {
    const { field } = input.dataset;
    if (state.options[field]) {
      input.replaceChildren(...state.options[field].map(([value, name]) => new Option(name, value)));
      input.closest("label").hidden = !state.options[field].length;
    }
    // The server trims a name, which must not take a space from under the teacher's fingers.
    if (input !== document.activeElement || input.value.trim() !== state.fields[field].trim()) {
      fill(input, field, state.fields[field]);
    }
  }
  $("#what-if").hidden = !state.outer;
  $("#trick").hidden = !state.heading;
  $("#no-trick").hidden = Boolean(state.heading);
  $("#trick h2").textContent = state.heading;
  $("#intro").hidden = !(state.fields.heading || state.fields.intro || $("#intro").contains(document.activeElement));
  $("#quiz").hidden = !(state.fields.quiz || state.fields.question);
  $("#marks").parentElement.hidden = !state.marks.length;
  redraw($("#marks"), state.marks.map(markChooser));
  const right = state.answers.filter(([, chosen]) => chosen).map(([code]) => code);
  const answers = state.answers.map(([code, chosen]) => {
    const others = chosen ? right.filter((other) => other !== code) : [...right, code];
    const card = cardButton(code, () => submit({ change: set("quiz-answers", others.join(" ")) }));
    card.setAttribute("aria-pressed", chosen);
    return card;
  });
  redraw($("#answers"), answers);
}

// New children, with the focus where it was among the old.
function redraw(parent, children) {
  const focused = [...parent.children].findIndex((child) => child.contains(document.activeElement));
  parent.replaceChildren(...children);
  (children[focused]?.control || children[focused])?.focus();
}

function markChooser([card, mark], turn) {
  const label = make("label", /[♥♦]/.test(card) ? "red" : "", card + " ");
  const select = make("select");
  select.append(...setup.marks.map((each) => new Option(each || "–", each, false, each === mark)));
  select.addEventListener("change", () => submit({ change: { do: "mark", turn, mark: select.value } }));
  label.append(select);
  return label;
}

async function drawCoach(state) {
  const reply = await ask("/coach", { name: desk.name, cursor: state.cursor }).catch(() => ({}));
  if (state !== desk.state) return;
  const notes = (reply.notes || []).map(({ card, text }) => {
    const note = button("note", " " + text, () => {
      const input = $("[data-field=commentary]");
      input.value = [input.value.trimEnd(), text].filter(Boolean).join(" ");
      type("commentary", set("commentary", input.value));
    });
    note.prepend(make("b", "", card));
    return note;
  });
  const said = JSON.stringify([state.cursor.slice(0, 2), reply.notes]);
  if (said !== desk.coached) $("#notes").replaceChildren(...notes);
  desk.coached = said;
  $("#coach").hidden = !notes.length;
}

// The new page loads behind the old one, so that nothing flickers.
function drawPreview({ sound, version, anchor }) {
  const source = `${address("/preview", { name: desk.name, version })}#${anchor || ""}`;
  $("#preview .hint").hidden = sound;
  if (!sound) $$("iframe").forEach((frame) => frame.remove());
  if (!sound || $$("iframe").at(-1)?.getAttribute("src") === source) return;
  const frame = Object.assign(make("iframe"), { title: words.preview, src: source });
  frame.addEventListener("load", () => {
    while (frame.previousElementSibling?.tagName === "IFRAME") frame.previousElementSibling.remove();
    frame.className = "loaded";
  });
  $("#preview").append(frame);
}

async function download(edition) {
  await allSaved();
  const response = await fetch(address("/pdf", { name: desk.name, edition, paper: $("#paper").value }));
  if (response.headers.get("Content-Type") !== "application/pdf") {
    return refuse(response.ok ? (await response.json()).refused : words.failed);
  }
  const link = make("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${desk.name.replace(/^.*\/|\.[^.]*$/g, "")}-${edition}.pdf`;
  link.click();
}

for (const input of $$("[data-field]")) {
  const { field } = input.dataset;
  input.addEventListener("input", () => {
    const { question, explanation } = desk.state.fields;
    if (field === "quiz" && !input.value && (question || explanation) && !confirm(words.dropQuiz)) {
      input.value = desk.state.fields.quiz;
    } else if (input.tagName === "SELECT") submit({ change: set(field, input.value) });
    else type(field, set(field, input.value));
  });
}
$("#text").addEventListener("input", () => type("text", { do: "retype", text: $("#text").value }));
$(".bar a").addEventListener("click", async (event) => {
  event.preventDefault();
  await allSaved();
  location = event.target.href;
});
const actions = {
  undo: () => submit({ through: "undo" }),
  redo: () => submit({ through: "redo" }),
  before: () => submit({ step: "before" }),
  after: () => submit({ step: "after" }),
  leave: () => submit({ step: "outer" }),
  start: () => go([[], 0, 0]),
  drop: () => submit({ change: { do: "drop-what-if" } }),
};
for (const [id, action] of Object.entries(actions)) $(`#${id}`).addEventListener("click", action);
for (const pdf of $$("[data-edition]")) {
  pdf.addEventListener("click", () => download(pdf.dataset.edition).catch(() => alarm(words.stopped)));
}
addEventListener("keydown", (event) => {
  if (event.target.closest("input, textarea, select, dialog") || event.altKey) return;
  const command = event.ctrlKey || event.metaKey;
  const keys = command
    ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }
    : { arrowleft: "before", arrowright: "after", escape: "leave" };
  const action = actions[keys[event.key.toLowerCase()]];
  if (action) {
    event.preventDefault();
    action();
  }
});

new ResizeObserver(() => {
  $("#preview").style.setProperty("--fit", $("#preview").clientWidth / 770);
}).observe($("#preview"));

// A hand opens where the next card would go, or at its start if it is played out.
submit({ cursor: [[], 99, 4] }).then(() => {
  if (desk.state?.seats && !desk.state.turn) actions.start();
  $("#lesson").open = !desk.state?.heading;
  watch();
});
